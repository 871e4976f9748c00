import path from 'node:path';
import type { Repository } from '../../model/repository.js';
import { unique } from '../../support/collections.js';
import { isWithin } from '../../support/paths.js';
import { escapeRegExp } from '../../support/text.js';
import type { Framework, Graph } from '../framework.js';
import { dependenciesMissing } from '../messages.js';
import { Project } from '../project.js';
import { after, keptFlags } from '../words.js';
import { inventory } from './inventory.js';

const { dirname, join } = path.posix;

const NOT_FOUND = /missing go\.sum entry|no required module provides package \S+[^;:\s]|inconsistent vendoring/;
const STARTS_PROGRAMS = /^os\/exec$|\/(testscript|gexec|icmd)$/;

/** By the import paths in the sources, under any build tag, and by what they may read, embed or start. */
function graph(repository: Repository): Graph {
  const top = new Project(repository, '.');
  const nameOf = (module: string) => /^module\s+"?([^\s"]+)/m.exec(top.at(module).read('go.mod') ?? '')?.[1] ?? '';
  const modules = top.foldersWith('go.mod').map((folder) => ({ folder, name: nameOf(folder) }));
  const imported = (text: string): string[] =>
    modules.flatMap(({ folder, name }) => (isWithin(name, text) ? join(folder, `.${text.slice(name.length)}`) : []));
  const sources = repository.files().filter((file) => file.endsWith('.go'));
  const packages = unique(sources.map(dirname));
  const programs = unique(sources.filter((file) => top.says(file, /^package main\b/m)).map(dirname));
  const dependencies = new Map<string, string[]>();
  for (const file of sources) {
    const [own, source] = [dirname(file), repository.read(file) ?? ''];
    const strings = [...source.matchAll(/["`]([\w.~/-]+)["`]/g)].map(([, text = '']) => text);
    const used = [
      ...strings.flatMap(imported),
      ...strings.flatMap((text) => (text.endsWith('.go') ? dirname(join(own, text)) : [])),
      ...(/^\s*\/\/go:embed /m.test(source) ? packages.filter((folder) => isWithin(own, folder)) : []),
      ...(strings.some((text) => STARTS_PROGRAMS.test(text)) ? programs : []),
    ];
    dependencies.set(own, unique([...(dependencies.get(own) ?? []), ...used]));
  }
  // A program is not imported: any test may build and start it.
  const isImported = (file: string): boolean =>
    !/(^|\/)(testdata|vendor)\//.test(file) && (file.endsWith('_test.go') || top.says(file, /^package (?!main\b)/m));
  return { packageOf: (file) => (isImported(file) ? dirname(file) : undefined), dependencies };
}

/** The folders of the `use` directives of a go.work. */
function modulesInUse(project: Project): string[] {
  const directives = (project.read('go.work') ?? '').replace(/\/\/.*/g, '').matchAll(/^\s*use\b\s*(\([^)]*|.*)/gm);
  return [...directives].flatMap(([, list = '']) => list.match(/[^\s("`]+/g) ?? []).map((name) => project.path(name));
}

function testIn(file: string | undefined, args: string[], goPackage = './...'): string[] {
  const folder = file && dirname(file);
  const where = folder ? (folder.startsWith('.') ? folder : `./${folder}`) : goPackage;
  return ['go', 'test', ...keptFlags(args, ['-tags', '-mod', '-ldflags', '-timeout'], /^-(race|short)$/), where];
}

export const go: Framework = {
  id: 'go',
  language: {
    manifests: /^go\.(mod|work)$/,
    members: modulesInUse,
    isSource: (file) => file.endsWith('.go'),
    inventory,
    graph,
    testScope: 'folder',
    missingDependencies(_project, output) {
      const cause = NOT_FOUND.exec(output)?.[0];
      if (cause) return dependenciesMissing(cause, cause.includes('vendoring') ? 'go mod vendor' : 'go mod tidy');
    },
  },
  about: {
    evidence: ['go.mod'],
    testFiles: '**/*_test.go',
    tag: 'A build tag of the test file',
    testTimeout: 'Ends the run',
    coverage: 'Built in',
    versionsRun: '1.26',
  },
  // Go itself passes over `testdata`, `vendor`, and names that start with a dot or an underscore.
  isTestFile: (file) => file.endsWith('_test.go') && !/(^|\/)(testdata\/|vendor\/|[._])/.test(file),
  recognise(words) {
    const args = after(words, 'go');
    const runsTests = args?.[0] === 'test' && !args.some((word) => /^-(c|list|bench|fuzz)(=|$)/.test(word));
    return runsTests ? args.slice(1) : after(words, 'gotestsum');
  },
  detect(project) {
    if (!project.has('go.mod')) return undefined;
    // `./...` takes in a folder of examples, but stops at another module.
    const modules = project.foldersWith('go.mod').filter((folder) => folder !== '.');
    const isOwnTest = (file: string): boolean =>
      this.isTestFile(file) && !modules.some((folder) => isWithin(folder, file));
    const tests = project.files().filter(isOwnTest);
    if (tests.length === 0) return { dropped: 'go.mod is there, but no *_test.go file' };
    const has = (pattern: RegExp): boolean => tests.some((file) => project.says(file, pattern));
    if (!has(/^func (Test(?!Main\()|Example|Fuzz)/m) && has(/^func Benchmark/m))
      return { dropped: 'it has only benchmarks' };
    // Without -count, Go would replay the results of an earlier run.
    return { command: ['go', 'test', '-count=1', './...'], reason: 'go.mod is there, with *_test.go files' };
  },
  attach: () => ({ wrapped: ['go'] }),
  selects: { nameFlag: /^(--?(run|skip))$/, variable: 'GOFLAGS' },
  shards: { unitOf: (file) => dirname(file) },
  explains: {
    stopFlag: /^--?(test\.)?(failfast|max-fails)$/,
    // A panic ends the package's other tests.
    cutsShort: ({ error_message: message, stack_trace: stack, output }) =>
      /^panic: /m.test([message, stack, output].join('\n')),
  },
  reruns: {
    command({ titles, goPackage }, file, _project, args) {
      const name = goPackage ? titles.join('/') : (titles.at(-1) ?? '');
      const pattern = name.split('/').map((level) => `^${escapeRegExp(level)}$`);
      return [...testIn(file, args, goPackage), '-run', pattern.join('/')];
    },
  },
  shuffles: {
    flags: (seed) => [`-shuffle=${seed}`],
    isByTopLevel: true,
    command([first, second], seed, _project, args) {
      const pattern = `^(${first.titles[0]}|${second.titles[0]})$`;
      const order = seed === undefined ? [] : [`-shuffle=${seed}`];
      return dirname(first.file) === dirname(second.file)
        ? [...testIn(first.file, args), '-run', pattern, ...order]
        : undefined;
    },
  },
};
