import path from 'node:path';
import type { Repository } from '../../model/repository.js';
import { indexByEach } from '../../support/collections.js';
import { ancestors } from '../../support/paths.js';
import { findOnPath } from '../../support/programs.js';
import { asFields, asTexts, dig, type Fields, tryJson } from '../../support/values.js';
import type { Framework, Graph } from '../framework.js';
import { dataOf, textsIn } from '../parsers.js';
import { Project } from '../project.js';
import { after, keptFlags, pathsReach, wordsFrom } from '../words.js';
import { featuresOfWorkflows } from './features.js';
import { defaultMembers, inventory } from './inventory.js';

const NEXTEST_CONFIG = '.config/nextest.toml';
const WITH_DOC_TESTS = { TEST_RUNNER_CARGO_DOC_TESTS: '1' };
const TEST_IN_SOURCE = /#\[[\w:]*test\b|#\[cfg\(test\)\]|^\s*\/\/[/!] ```/m;

const manifestOf = (project: Project): Fields => dataOf(project, 'Cargo.toml');

const crateOf = (file: string, repository: Repository): string | undefined =>
  ancestors(file).find((folder) => repository.holds(path.posix.join(folder, 'Cargo.toml')));

/** A crate uses those whose name or folder its manifest mentions, also under a name that the workspace has given. */
function graph(repository: Repository): Graph {
  const top = new Project(repository, '.');
  const crates = top.foldersWith('Cargo.toml').map((folder) => top.at(folder));
  const shared = crates.flatMap((crate) =>
    Object.entries(asFields(dig(manifestOf(crate), 'workspace', 'dependencies'))),
  );
  const named = indexByEach(crates, (crate) => {
    const name = dig(manifestOf(crate), 'package', 'name');
    return asTexts([name, ...shared.flatMap(([alias, entry]) => (dig(entry, 'package') === name ? alias : []))]);
  });
  const usedBy = (crate: Project): string[] =>
    textsIn({ ...manifestOf(crate), workspace: undefined })
      .flatMap((text) => text.split(/[^\w-]+/))
      .flatMap((word) => named.get(word)?.map(({ directory }) => directory) ?? []);
  const dependencies = new Map(crates.map((crate) => [crate.directory, usedBy(crate)]));
  // `#[path]` and `include!` start from the file, and a running test from its crate.
  for (const file of repository.files().filter((each) => each.endsWith('.rs'))) {
    const own = crateOf(file, repository) ?? '.';
    for (const [, named = ''] of (repository.read(file) ?? '').matchAll(/"([\w./-]+\.rs)"/g))
      for (const start of [path.posix.dirname(file), own]) {
        const target = path.posix.join(start, named);
        if (repository.holds(target)) dependencies.get(own)?.push(crateOf(target, repository) ?? own);
      }
  }
  return { packageOf: (file) => crateOf(file, repository), dependencies };
}

export const cargo: Framework = {
  id: 'cargo',
  language: {
    manifests: /^Cargo\.toml$/,
    members: (project) => project.foldersMatching(asTexts(dig(manifestOf(project).workspace, 'members')), 'Cargo.toml'),
    isSource: (file) => file.endsWith('.rs'),
    inventory,
    graph,
    addCommand: (_project, tool) => `cargo install ${tool}`,
  },
  about: {
    evidence: ['Cargo.toml'],
    testFiles: '**/*.rs',
    tag: 'A module or test target of that name',
    testTimeout: 'Ends the run',
    coverage: '`cargo-llvm-cov`, else tarpaulin',
    versionsRun: '1.96, nextest 0.9; tarpaulin only as a stand-in',
  },
  // Unit tests live in the source files.
  isTestFile: (file) => file.endsWith('.rs'),
  recognise(words) {
    const [subcommand, ...args] = after(words, 'cargo')?.filter((word) => !word.startsWith('+')) ?? [];
    if (args.includes('--no-run')) return undefined;
    if (subcommand === 'nextest' && /^r(un)?$/.test(args[0] ?? '')) return args.slice(1);
    return subcommand === 'test' || subcommand === 't' ? args : undefined;
  },
  detect(project, workflowCalls) {
    if (!project.has('Cargo.toml')) return undefined;
    const holdsTests = (file: string): boolean =>
      file.endsWith('.rs') && (/(^|\/)tests\//.test(file) || project.says(file, TEST_IN_SOURCE));
    const isWorkspace = 'workspace' in manifestOf(project);
    if (!(isWorkspace ? project.files() : project.ownFiles()).some(holdsTests))
      return { dropped: 'Cargo.toml is there, but no source file has a test' };
    const usesNextest = project.has(NEXTEST_CONFIG) && findOnPath('cargo-nextest') !== undefined;
    const subcommand = usesNextest ? ['nextest', 'run'] : 'test';
    const { flags: features, env, further, leftOut } = featuresOfWorkflows(project, workflowCalls());
    const reason = usesNextest
      ? `${NEXTEST_CONFIG} is there, and nextest is installed; the documentation tests follow it`
      : 'Cargo.toml is there, and the sources have tests';
    // At the root of a workspace that is also a package, Cargo would test only that package.
    const isWhole = isWorkspace && defaultMembers(project).length === 0;
    return {
      command: wordsFrom('cargo', subcommand, isWhole && '--workspace', features, '--no-fail-fast'),
      reason: wordsFrom(
        reason,
        features.length > 0 && 'a workflow tests with these features',
        leftOut.length > 0 &&
          `it also tests with ${leftOut.join(', ')}, which this run leaves off: \`test-runner init\` gives a suite for each step`,
      ).join('; '),
      env,
      further: further.map((step) => ({
        command: ['cargo', 'test', ...step.flags, '--no-fail-fast'],
        reason: 'a workflow also tests with these features',
        env: step.env,
      })),
    };
  },
  attach: ({ isOurCommand }) => ({ wrapped: ['cargo'], env: isOurCommand ? WITH_DOC_TESTS : undefined }),
  subprojects: {
    reaches(project, args, folder) {
      const { workspace, package: own } = manifestOf(project);
      const isWhole =
        args.includes('--workspace') ||
        args.includes('--all') ||
        (!args.includes('-p') && (!own || defaultMembers(project).length > 0));
      // A package that is not excluded is a member, or else Cargo refuses to build it.
      const isExcluded = asTexts(dig(workspace, 'exclude')).some((given) => pathsReach([given], folder));
      return workspace !== undefined && isWhole && !isExcluded && !manifestOf(project.at(folder)).workspace;
    },
  },
  shards: { unitOf: (file, { repository }) => crateOf(file, repository) ?? '.' },
  selects: { nameFlag: /^(--(skip|exact)|-E)$/ },
  explains: {
    stopsEarly: (args) =>
      args.includes('--no-fail-fast') ? undefined : 'Cargo stops at the first failure without --no-fail-fast',
  },
  reruns: {
    command({ titles, selector }, _file, project, args) {
      // nextest's profiles are not Cargo's.
      const options = wordsFrom('--features', '-F', '--manifest-path', !project.has(NEXTEST_CONFIG) && '--profile');
      const flags = keptFlags(args, options, /^--(all-features|no-default-features|release)$/);
      const selection = selector ? asTexts(tryJson(selector)) : ['--workspace', '--', '--exact', titles.at(-1) ?? ''];
      return ['cargo', 'test', ...flags, ...selection, ...keptFlags(args, [], /^--(include-)?ignored$/)];
    },
  },
};
