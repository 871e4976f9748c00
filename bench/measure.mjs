import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const ROUNDS = 3;

export const root = path.dirname(import.meta.dirname);
export const CLI = path.join(root, 'dist/cli/index.js');
export const scratch = mkdtempSync(path.join(tmpdir(), 'bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const [usageFile, answerFile] = ['usage', 'answer'].map((name) => path.join(scratch, name));

/** Runs Node several times, and gives the least CPU time and the most memory. */
export function cheapest(cwd, args, rounds = ROUNDS) {
  const costs = Array.from({ length: rounds }, () => {
    rmSync(usageFile, { force: true });
    const stdout = openSync(answerFile, 'w');
    const env = { PATH: process.env.PATH, USAGE_FILE: usageFile };
    spawnSync(process.execPath, ['--require', path.join(root, 'bench/usage.cjs'), ...args], {
      cwd,
      env,
      stdio: ['ignore', stdout, 'ignore'],
    });
    closeSync(stdout);
    return JSON.parse(readFileSync(usageFile, 'utf8'));
  });
  return { cpu: Math.min(...costs.map(({ cpu }) => cpu)), mib: Math.max(...costs.map(({ mib }) => mib)) };
}

/** What the last measured run has printed. */
export const lastAnswer = () => JSON.parse(readFileSync(answerFile, 'utf8'));

export const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

export function printHeader(cells) {
  console.log();
  printRow(cells);
  printRow(cells.map(() => '---'));
}
