import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Start } from '../../support/programs.js';
import type { Script } from './script.js';

/**
 * PowerShell goes on after a program or a script has failed, and a `run` step looks only at the last one. So its own
 * parser finds each statement that calls something, and a check goes after it, unless the next one makes its own.
 */
const CHECKING = `$ErrorActionPreference = 'stop'
. ([scriptblock]::Create((& {
  $text = [IO.File]::ReadAllText((Join-Path $PSScriptRoot 'command.ps1'))
  $isBlock = { $args[0].GetType().Name -in 'NamedBlockAst', 'StatementBlockAst' }
  $isCall = { $args[0].GetType().Name -eq 'CommandAst' }
  $ends = foreach ($block in [scriptblock]::Create($text).Ast.FindAll($isBlock, $true)) {
    $all = $block.Statements
    for ($at = 0; $at -lt $all.Count; $at++) {
      $isSimple = $all[$at].GetType().Name -in 'PipelineAst', 'PipelineChainAst', 'AssignmentStatementAst'
      $isChecked = $at + 1 -lt $all.Count -and $all[$at + 1].Extent.Text -match 'LASTEXITCODE|\\$\\?'
      $isQuiet = $all[$at].Extent.Text -match '-(ErrorAction|ea)[ :]+.?(Silently|Ignore|Continue|0)'
      if ($isSimple -and !$isChecked -and !$isQuiet -and $all[$at].Find($isCall, $false)) { $all[$at].Extent.EndOffset }
    }
  }
  $check = '; if (!$?) { exit $(if ((Test-Path variable:LASTEXITCODE) -and $LASTEXITCODE) { $LASTEXITCODE } else { 1 }) }'
  foreach ($end in $ends | Sort-Object -Descending) { $text = $text.Insert($end, $check) }
  $text
})))
if (Test-Path variable:LASTEXITCODE) { exit $LASTEXITCODE }
`;

export function inPwsh(program: string, { line, directory }: Pick<Script, 'line' | 'directory'>): Start {
  const file = path.join(directory, 'checking.ps1');
  writeFileSync(path.join(directory, 'command.ps1'), line);
  writeFileSync(file, CHECKING);
  return { program, args: ['-NoProfile', '-NonInteractive', '-File', file] };
}
