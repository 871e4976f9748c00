// Breaks the rules in src/judge one at a time, in a copy, and fails if the tests in test/judge do not notice.
// Arguments name the files of src/judge to break; the default is all of them.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const BREAKS = [
  // An error becomes a warning.
  [/\berror\(/g, "((code, message) => ({ severity: 'warning', code, message, suggestion: '' }))("],
  // A set of rules is not consulted.
  [/(?<=\.\.\.)\w+Problems(?=\()/g, '(() => [])'],
  [/(?<=verdictOf\(\s*)(?:blocking|hasFailedTests)|problems\.find\(isError\)\?\.message/g, '0'],
];

const root = path.dirname(import.meta.dirname);
const copy = mkdtempSync(path.join(tmpdir(), 'mutants-'));
for (const name of ['src', 'test/judge', 'test/helpers', 'package.json'])
  cpSync(path.join(root, name), path.join(copy, name), { recursive: true });
symlinkSync(path.join(root, 'node_modules'), path.join(copy, 'node_modules'), 'junction');
const passes = () =>
  spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', 'test/judge'], { cwd: copy }).status === 0;

if (!passes()) throw new Error('The tests fail with no rule broken.');
const all = readdirSync(path.join(copy, 'src/judge'), { recursive: true }).filter((name) => name.endsWith('.ts'));
let [caught, missed] = [0, 0];
for (const name of process.argv[2] ? process.argv.slice(2) : all) {
  const file = path.join(copy, 'src/judge', name);
  const source = readFileSync(file, 'utf8');
  for (const [pattern, replacement] of BREAKS) {
    for (const { index, 0: found } of source.matchAll(pattern)) {
      writeFileSync(file, source.slice(0, index) + replacement + source.slice(index + found.length));
      if (!passes()) caught += 1;
      else {
        missed += 1;
        console.log(`Not noticed: src/judge/${name}:${source.slice(0, index).split('\n').length}, ${found}`);
      }
    }
  }
  writeFileSync(file, source);
}
rmSync(copy, { recursive: true });
console.log(`${caught} of ${caught + missed} broken rules were noticed.`);
process.exitCode = missed > 0 ? 1 : 0;
