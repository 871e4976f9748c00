import { parse } from 'jsonc-parser';
import { callsOf } from '../../support/shell.js';
import { escapeRegExp } from '../../support/text.js';
import { asFields, asText, asTexts, dig, type Fields } from '../../support/values.js';
import type { Framework } from '../framework.js';
import type { Project } from '../project.js';
import { after, keptFlags } from '../words.js';
import * as js from './ecosystem.js';

const CONFIGS = ['deno.json', 'deno.jsonc'];

const isTestFile = (file: string): boolean =>
  /(^|[/._])test\.m?[jt]sx?$/.test(file) || js.isInTestFolder(file, /(^|\/)__tests__\//);
const recognise = (words: readonly string[]): string[] | undefined =>
  words[1] === 'test' ? after(words, 'deno')?.slice(1) : undefined;

const configOf = (project: Project): Fields =>
  asFields(parse(CONFIGS.map((name) => project.read(name)).find(Boolean) ?? ''));

/** A task with those that it needs or calls written out, since `deno task` starts Deno itself, past any hook. */
function lineOf(tasks: Fields, name: string): string | undefined {
  const { [name]: task, ...others } = tasks;
  if (task === undefined) return undefined;
  const inner = (called: string): string | undefined => {
    const line = lineOf(others, called);
    return line && `(${line})`;
  };
  const own = (asText(task) ?? asText(dig(task, 'command')))?.replace(
    /\bdeno task ([\w:.-]+)(?=\s*($|[&|;]))/g,
    (call, called: string) => inner(called) ?? call,
  );
  return [...asTexts(dig(task, 'dependencies')).map(inner), own].filter(Boolean).join(' && ');
}

/** What the configuration leaves out, for a shard to repeat: its own `--ignore` would replace these. */
function excludedIn(project: Project): string[] {
  const config = configOf(project);
  return [...asTexts(config.exclude), ...asTexts(dig(config, 'test', 'exclude'))];
}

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
    const line = lineOf(asFields(configOf(project).tasks), 'test');
    const calls = callsOf(line ?? '');
    const args = calls.map(({ words }) => recognise(words)).find(Boolean);
    const reason = args ? `the test task of ${config} calls it` : `${config} is there, with test files`;
    const isPlain = calls.length === 1 && Object.keys(calls[0]?.env ?? {}).length === 0 && !line?.includes('&');
    return {
      ...(line && args && !isPlain ? { line } : { words: ['deno', 'test', ...(args ?? [])] }),
      reason,
      strength: 0.7,
    };
  },
  reaches: () => true,
  attach: ({ project }) => ({
    wrapped: ['deno'],
    env: project.first(...CONFIGS) ? { TEST_RUNNER_DENO_EXCLUDED: excludedIn(project).join(',') } : undefined,
  }),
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
