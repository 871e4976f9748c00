import { callsOf } from '../../support/shell.js';
import { escapeRegExp } from '../../support/text.js';
import { asFields, asText, asTexts, dig, type Fields } from '../../support/values.js';
import type { Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { dataOf } from '../parsers.js';
import type { Project } from '../project.js';
import { afterTest, keptFlags, wordsFrom } from '../words.js';

const CONFIGS = ['deno.json', 'deno.jsonc'];
const TASK_CALL = /\bdeno task ([\w:.-]+)((?: +(?:'[^']*'|"[^"]*"|[^\s&|;()<>'"])+)*)/g;
const TEST_CALL = /\bdeno test (?:'[^']*'|"[^"]*"|[^&|;()])*/g;
const WORD = /(?:'[^']*'|"[^"]*"|\S)+/g;

const recognise = (words: readonly string[]): string[] | undefined => afterTest(words, 'deno');

const configOf = (project: Project): Fields => dataOf(project, project.first(...CONFIGS) ?? '');

/** A task with those that it needs or calls written out, since `deno task` starts Deno itself, past any hook. */
function lineOf(tasks: Fields, name: string, args = ''): string | undefined {
  const { [name]: task, ...others } = tasks;
  if (task === undefined) return undefined;
  const inner = (called: string, passed?: string): string | undefined => {
    const line = lineOf(others, called, passed?.trimEnd());
    return line && `(${line})`;
  };
  const own = (asText(task) ?? asText(dig(task, 'command')))
    ?.concat(args)
    .replace(TASK_CALL, (call, called: string, passed: string) => inner(called, passed) ?? call);
  return [...asTexts(dig(task, 'dependencies')).map((needed) => inner(needed)), own].filter(Boolean).join(' && ');
}

/** The system's shell would take `**` for one folder, so Deno is left to expand it. */
const withDeepGlobsQuoted = (line: string): string =>
  line.replace(TEST_CALL, (call) =>
    call.replace(WORD, (word) => (word.includes('**') && !/['"]/.test(word) ? `"${word}"` : word)),
  );

/** What the configurations leave out, for a shard to repeat: its own `--ignore` would replace these. */
function excludedIn(project: Project): string[] {
  return project.foldersWith(...CONFIGS).flatMap((folder) => {
    const config = configOf(project.at(folder));
    const patterns = [...asTexts(config.exclude), ...asTexts(dig(config, 'test', 'exclude'))];
    return patterns.map((pattern) => pattern.replace(/^!?/, (not) => (folder === '.' ? not : `${not}${folder}/`)));
  });
}

export const deno: Framework = {
  ...js.DEFAULTS,
  id: 'deno',
  about: {
    evidence: CONFIGS,
    testFiles: '**/*{_,.}test.{js,ts}',
    tag: '`@tag` in the name',
    coverage: 'Built in',
    versionsRun: '2',
  },
  isTestFile: (file) => /(^|[/._])test\.m?[jt]sx?$/.test(file) || js.isInTestFolder(file, /(^|\/)__tests__\//),
  recognise,
  detect(project) {
    const config = project.first(...CONFIGS);
    if (!config) return undefined;
    if (!project.files().some(this.isTestFile)) return { dropped: `${config} is there, but no test file` };
    const line = lineOf(asFields(configOf(project).tasks), 'test');
    const calls = callsOf(line ?? '');
    const args = calls.map(({ words }) => recognise(words)).find(Boolean);
    const reason = args ? `the test task of ${config} calls it` : `${config} is there, with test files`;
    const isPlain = calls.length === 1 && Object.keys(calls[0]?.env ?? {}).length === 0 && !line?.includes('&');
    const command = line && args && !isPlain ? withDeepGlobsQuoted(line) : wordsFrom('deno', 'test', args);
    return { command, reason, strength: 0.7 };
  },
  attach: ({ project }) => ({
    wrapped: ['deno'],
    env: project.first(...CONFIGS) ? { TEST_RUNNER_DENO_EXCLUDED: excludedIn(project).join(',') } : undefined,
  }),
  subprojects: { reaches: () => true },
  results: {
    // A test fails with its steps, and may come to fail by itself as well.
    refine(reported) {
      const { error } = reported;
      if (!error || /^\d+ test steps? failed/.test(error.message)) return reported;
      return { ...reported, causes: ['own'], error: { ...error, message: error.message.replace(/^Uncaught /, '') } };
    },
  },
  selects: { nameFlag: /^(--filter)$/ },
  explains: { stopFlag: /^--fail-fast$/ },
  reruns: {
    command({ titles }, file, _project, args) {
      const flags = keptFlags(args, ['--config'], /^(-[ANRWES]+$|--(allow|unstable|no-check))/);
      const name = escapeRegExp(titles.at(-1)?.split(' > ')[0] ?? '');
      return wordsFrom('deno', 'test', flags, file, `--filter=/^${name}$/`);
    },
  },
};
