import path from 'node:path';
import { isWithin, toPosix } from '../../support/paths.js';
import { type AttachContext, type Attachment, BY_FILE, type Framework, type Language } from '../framework.js';
import { isLong } from '../hooks/word-list.cjs';
import { dependenciesMissing, programMissing } from '../messages.js';
import type { Project } from '../project.js';
import { after } from '../words.js';
import { elixirIn, inventory } from './inventory.js';

const NOT_FETCHED = /Unchecked dependencies for environment \w+|Could not find an SCM for dependency \S+/;

/** The folder of an umbrella's applications. */
const appsOf = (project: Project): string | undefined =>
  /\bapps_path:\s*"([^"]+)"/.exec(elixirIn(project, 'mix.exs'))?.[1];

/** The steps of the `test` alias, if it spells them out. */
function aliasOf(project: Project): string[] {
  const list = /(?:\btest|"test"):\s*(\[[^\]]*\]|"[^"]*")/.exec(elixirIn(project, 'mix.exs'))?.[1] ?? '';
  return list.match(/(?<=")[a-z][^"\n]*(?=")|&\w+/g) ?? [];
}

const endsInTests = (steps: readonly string[]): boolean => /^test\b/.test(steps.at(-1) ?? 'test');

const language: Language = {
  manifests: /^mix\.exs$/,
  members(project) {
    const apps = appsOf(project);
    return apps ? project.foldersMatching([`${apps}/*`], 'mix.exs') : [];
  },
  awaitsInstall: (project) => project.has('mix.lock') && !project.has('deps'),
  inventory,
  isSource: (file) => /\.exs?$/.test(file),
  leavesCoverage: true,
  missingDependencies(_project, output) {
    const cause = NOT_FETCHED.exec(output)?.[0];
    return cause ? dependenciesMissing(cause, 'mix deps.get') : undefined;
  },
};

/** The hook's settings, as a query string, since Elixir before 1.18 reads no JSON. */
function settingsOf({ suite, selection, project, eventsDirectory }: AttachContext): string {
  const { owners = {}, index, sharers = [] } = suite.split ?? {};
  const units = Object.keys(owners).map((unit) => [owners[unit] === index ? 'ours' : 'theirs', unit]);
  const lists = {
    events: [eventsDirectory],
    root: [toPosix(project.repository.root)],
    files: suite.files ?? [],
    filters: selection.filters,
    tags: selection.tags,
    args: suite.runnerArgs,
    asked: suite.askedArgs,
    timeout: suite.limits.testMs ? [String(Math.ceil(suite.limits.testMs))] : [],
    strangers: [String(!suite.split || sharers[0] === index)],
    formatters: [String(aliasOf(project).some((step) => step.includes('--formatter')))],
  };
  const pairs = [...Object.entries(lists).flatMap(([name, items]) => items.map((item) => [name, item])), ...units];
  return pairs.map((pair) => pair.map(encodeURIComponent).join('=')).join('&');
}

function attach(context: AttachContext): Attachment {
  const { hooksDirectory, env, suite, project, isOurCommand } = context;
  const option = `-run file eval "${toPosix(path.join(hooksDirectory, 'mix', 'boot.erl'))}"`;
  const hasFiles = isOurCommand && !isLong(suite.files ?? []) && endsInTests(aliasOf(project));
  return {
    folder: 'mix',
    env: {
      ERL_AFLAGS: [suite.env?.ERL_AFLAGS ?? env.ERL_AFLAGS, option].filter(Boolean).join(' '),
      TEST_RUNNER_MIX: hooksDirectory,
    },
    // The hook would leave the others out, but only once they are compiled.
    words: hasFiles ? suite.files?.map((file) => project.nameOf(file)) : [],
    files: { [path.join(hooksDirectory, 'mix-settings')]: settingsOf(context) },
  };
}

export const mix: Framework = {
  id: 'mix',
  language,
  about: {
    evidence: ['mix.exs'],
    testFiles: 'test/**/*_test.exs',
    tag: 'A tag, as `slow` or `kind:db`',
    testTimeout: 'Fails the test',
    coverage: "The project's own ExCoveralls report",
    versionsRun: 'Elixir 1.14, 1.19',
  },
  isTestFile: (file) => file.endsWith('_test.exs'),
  recognise(words) {
    const [task = '', ...args] = after(words, 'mix') ?? [];
    return /^(test|coveralls(\.\w+)?)$/.test(task) ? args : undefined;
  },
  detect(project) {
    if (!project.has('mix.exs')) return undefined;
    const apps = appsOf(project);
    const files = apps ? project.files().filter((file) => isWithin(apps, file)) : project.ownFiles();
    if (!files.some(this.isTestFile)) return { dropped: 'mix.exs is there, but no test file' };
    return { command: ['mix', 'test'], reason: `mix.exs ${apps ? 'is an umbrella' : 'is there'}, with test files` };
  },
  attach,
  subprojects: { reaches: (project, _args, folder) => path.posix.dirname(folder) === appsOf(project) },
  selects: { nameFlag: /^(-n|--(only|exclude|name-pattern))$/ },
  shards: BY_FILE,
  explains: {
    notInstalled: () => programMissing('Elixir', 'mix', 'erlef/setup-beam'),
    stopFlag: /^--(max-failures|raise)$/,
    stopsEarly(args, project) {
      const steps = aliasOf(project);
      if (!endsInTests(steps)) return 'the `test` alias of mix.exs has steps after the tests';
      const isStrict = [...args, ...steps].some((words) => /--(cover|warnings-as-errors|raise)\b/.test(words));
      return isStrict ? 'mix may have failed for its coverage or for a warning too' : undefined;
    },
  },
  reruns: {
    command: ({ selector }, file) =>
      file && selector ? ['mix', 'test', file, '--only', `test:${selector}`] : undefined,
  },
};
