import { callsOf } from '../../support/shell.js';
import { escapeRegExp } from '../../support/text.js';
import type { Framework } from '../framework.js';
import { after, keptFlags } from '../words.js';
import * as js from './ecosystem.js';

const CONFIGS = ['deno.json', 'deno.jsonc'];

const isTestFile = (file: string): boolean =>
  /(^|[/._])test\.m?[jt]sx?$/.test(file) || js.isInTestFolder(file, /(^|\/)__tests__\//);
const recognise = (words: readonly string[]): string[] | undefined =>
  words[1] === 'test' ? after(words, 'deno')?.slice(1) : undefined;

export const deno: Framework = {
  id: 'deno',
  ecosystem: js.javascript,
  evidence: CONFIGS,
  testFilePattern: '**/*{_,.}test.{js,ts}',
  support: { tag: '`@tag` in the name', coverage: 'Built in', versions: '2' },
  isTestFile,
  recognise,
  detect(project) {
    const config = project.first(...CONFIGS);
    if (!config) return undefined;
    if (!project.files().some(isTestFile)) return { dropped: `${config} is there, but no test file` };
    // `deno task` starts Deno itself, past any hook, so the task's call is made directly, with its permissions.
    const task =
      /"test"\s*:\s*(?:\{[^}]*?"command"\s*:\s*)?"((?:[^"\\]|\\.)*)"/.exec(project.read(config) ?? '')?.[1] ?? '';
    const args = callsOf(task.replace(/\\(.)/g, '$1'))
      .map(({ words }) => recognise(words))
      .find(Boolean);
    return {
      words: ['deno', 'test', ...(args ?? [])],
      reason: args ? `the test task of ${config} calls it` : `${config} is there, with test files`,
      strength: 0.7,
    };
  },
  reaches: () => true,
  attach: () => ({ wrapped: ['deno'] }),
  rerun({ titles }, file, _project, args) {
    const flags = keptFlags(args, ['--config'], /^(-[ANRWES]+$|--(allow|unstable|no-check))/);
    return [
      'deno',
      'test',
      ...flags,
      ...(file ? [file] : []),
      `--filter=/^${escapeRegExp(titles.at(-1)?.split(' > ')[0] ?? '')}$/`,
    ];
  },
};
