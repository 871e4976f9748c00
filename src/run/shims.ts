import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Attachment } from '../frameworks/framework.js';
import type { Suite } from '../model/plan.js';
import { unique } from '../support/collections.js';
import { findOnPath, isBatchFile, programAt, type Start } from '../support/programs.js';
import { findBash } from './shells/bash.js';

/** Under this name, tools load the hooks as they are and leave them out of coverage. */
export const hooksIn = (directory: string): string => path.join(directory, 'node_modules');

interface Setting {
  suite: Suite;
  /** The suite's folder. */
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The folder of the shims' texts. */
  source: string;
  hooksDirectory: string;
}

/** dash, which is `sh` on Debian, drops the variables with names such as `db.host`. With `-p`, bash reads no `BASH_ENV`. */
function firstLine({ suite, env }: Setting): string {
  const bash = suite.container || process.platform === 'win32' ? undefined : findBash(env);
  return bash && /^\S{1,120}$/.test(bash) ? `#!${bash} -p` : '#!/bin/sh';
}

/**
 * A batch file that starts `dotnet` says no `call`, since that is an .exe, and would end at a shim that is a batch file.
 * So an .exe gets one only if the suite's own line calls it, and calls no batch file of the project.
 */
function mayBeBatchFile(program: string, real: string, { suite, cwd, env }: Setting): boolean {
  const isProjectsBatchFile = (word: string): boolean =>
    isBatchFile(word) || isBatchFile(programAt(path.resolve(cwd, word), env) ?? '');
  const isCalled = suite.framework === program || suite.invocations.some(({ framework }) => framework === program);
  return isBatchFile(real) || (isCalled && !suite.work?.some(({ words }) => words.some(isProjectsBatchFile)));
}

/**
 * Gives the folders to put on PATH. Only a program that is installed gets a shim, so a script that asks whether it is
 * there gets the true answer. What an image has installed shows only inside it.
 */
export function installShims(attachments: readonly Attachment[], setting: Setting): string[] {
  const { suite, env, cwd, source, hooksDirectory } = setting;
  const [bin, batch] = [path.join(hooksDirectory, 'bin'), path.join(hooksDirectory, 'bin-batch')];
  const installed = (kind: 'wrapped' | 'restored') =>
    unique(attachments.flatMap((attachment) => attachment[kind] ?? [])).flatMap((program) => {
      const real = suite.container ? program : findOnPath(program, env, cwd);
      return real ? { program, real } : [];
    });
  const textOf = (shim: string): string => readFileSync(path.join(source, shim), 'utf8').replaceAll('\r\n', '\n');
  const install = (shim: string, programs: readonly { program: string }[]): void => {
    for (const { program } of programs) {
      const text = textOf(shim).replace(/.*/, () => firstLine(setting));
      writeFileSync(path.join(bin, program), text, { mode: 0o755 });
    }
  };
  mkdirSync(bin);
  writeFileSync(path.join(bin, 'node-path'), `${process.execPath}\n`);
  const wrapped = installed('wrapped');
  install('wrap.sh', wrapped);
  if (suite.container) writeFileSync(path.join(hooksDirectory, 'fit-shims.sh'), textOf('fit-shims.sh'));
  if (process.platform !== 'win32') {
    install('restore.sh', installed('restored'));
    return [bin];
  }
  // Git's bash takes the scripts above, and all else these. None restores: it would parse each call a second time.
  mkdirSync(batch);
  for (const { program } of wrapped.filter(({ program, real }) => mayBeBatchFile(program, real, setting)))
    writeFileSync(path.join(batch, `${program}.cmd`), textOf('wrap.cmd').replaceAll('\n', '\r\n'));
  return [bin, batch];
}

/** For a call that we make ourselves: what the batch shim at `file` would start, without cmd.exe and its limits. */
export function pastShim(directory: string, file: string, args: readonly string[]): Start | undefined {
  const { dir, name } = path.parse(file);
  if (path.dirname(dir) !== hooksIn(directory)) return undefined;
  return { program: process.execPath, args: [path.join(hooksIn(directory), 'wrap.cjs'), name, ...args] };
}
