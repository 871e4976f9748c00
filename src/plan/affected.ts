import path from 'node:path';
import type { Framework, Graph, Language } from '../frameworks/framework.js';
import { FRAMEWORKS, frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { Dropped, Plan, Suite } from '../model/plan.js';
import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { isWithin } from '../support/paths.js';
import { escapeRegExp, listOf, plural } from '../support/text.js';
import { isTestFileOf, ownerOf } from './files.js';
import { without } from './shards.js';

/** Written in a language, but read by a tool. */
const IS_CONFIG = /(^|\/)(\.[^/]+|[^/]*\.(config|conf|workspace)\.[^/]*|conftest\.py|setup\.py|[^/]*\.gradle\.kts)$/;

interface Choice {
  /** Absent if it need not run. */
  suite?: Suite;
  why: string;
}

const frameworksOf = ({ invocations }: Suite): Framework[] =>
  unique(invocations.flatMap(({ framework }) => frameworkNamed(framework) ?? []));

/** The packages that use any of these, directly or not, with themselves. */
function withDependants(changed: readonly string[], { dependencies }: Graph): Set<string> {
  const affected = new Set(changed);
  for (const each of affected) for (const [folder, used] of dependencies) if (used.includes(each)) affected.add(folder);
  return affected;
}

class Selector {
  private readonly graphs = new Map<Language, Graph | undefined>();

  constructor(
    private readonly suites: readonly Suite[],
    private readonly changed: readonly string[],
    private readonly repository: Repository,
  ) {}

  choose(suite: Suite): Choice {
    const frameworks = frameworksOf(suite);
    const [language, another] = unique(frameworks.map((framework) => framework.language));
    const tests = this.repository.files().filter((file) => isTestFileOf(suite, file));
    if (frameworks.some(({ browser }) => browser)) return this.inBrowser(suite, tests);
    const isOwn = (file: string): boolean => Boolean(language?.graph && !another && language.isSource(file));
    const stranger = this.changed.find((file) => !isOwn(file) && !this.isApart(file, suite));
    const own = this.changed.filter(isOwn);
    if (stranger) return { suite, why: `all of it, since ${stranger} changed` };
    const graph = language && own.length > 0 ? this.graphOf(language) : undefined;
    if (!graph) return { why: 'none of it, since only other projects changed' };
    const shared = own.find((file) => graph.packageOf(file) === undefined);
    if (shared) return { suite, why: `all of it, since any test may depend on ${shared}` };
    const packages = unique(own.flatMap((file) => graph.packageOf(file) ?? []));
    const affected = withDependants(packages, graph);
    const isAffected = (file: string): boolean =>
      affected.has(graph.packageOf(file) ?? '') || graph.packageOf(file) === undefined;
    const spared = tests.filter((file) => !isAffected(file));
    const reached = [...affected].filter((folder) => isWithin(suite.directory, folder));
    // A runner that finds files by its own patterns may have tests in an affected package that are not known here.
    const mayHaveMore = !frameworks[0]?.shards?.unitOf && reached.length > 0;
    if (spared.length === tests.length && tests.length > 0 && !mayHaveMore)
      return { why: `none of it, since no test uses ${listOf(packages)}` };
    const chosen = without(suite, spared, this.repository);
    const related = this.relatedIn(suite, packages, own, graph);
    if (related) return { suite: { ...chosen, related }, why: `the tests that import ${listOf(own)}` };
    return {
      suite: chosen,
      why: `${chosen.split ? `the tests of ${listOf(reached, 10)}` : 'all of it'}, since ${listOf(own)} changed`,
    };
  }

  /** Browser tests see the whole product, so only a change of nothing but specs spares any. */
  private inBrowser(suite: Suite, tests: readonly string[]): Choice {
    const isSpec = (file: string): boolean =>
      tests.includes(file) &&
      ownerOf(file, this.suites, this.repository) === suite &&
      /[._](spec|test|e2e)\.|(^|\/)test_/.test(file);
    const other = this.changed.find((file) => !isSpec(file));
    if (other || suite.invocations.length > 1)
      return { suite, why: `all of it, since ${other ?? listOf(this.changed)} changed` };
    return {
      suite: without(
        suite,
        tests.filter((file) => !this.changed.includes(file)),
        this.repository,
      ),
      why: `the ${plural(this.changed.length, 'changed spec')}`,
    };
  }

  /** Whether a file belongs to another suite in a folder beside this one, to which nothing here has a path. */
  private isApart(file: string, suite: Suite): boolean {
    const home = this.suites.find(
      ({ directory }) =>
        isWithin(directory, file) && !isWithin(directory, suite.directory) && !isWithin(suite.directory, directory),
    );
    if (!home || isWithin(suite.directory, file)) return false;
    const project = new Project(this.repository, suite.directory);
    const name = escapeRegExp(path.posix.basename(home.directory));
    const mention = new RegExp(String.raw`["'/\\]${name}["'/\\]|\b(import|from) ${name}\b`);
    // Without a graph, a project may use another of its language through the environment.
    const isKin = frameworksOf(suite).some(({ language }) => language.isSource(file)) || suite.invocations.length === 0;
    return !isKin && !project.files().some((each) => mention.test(project.read(each) ?? ''));
  }

  private relatedIn(
    suite: Suite,
    [directory, other]: readonly string[],
    files: string[],
    graph: Graph,
  ): Suite['related'] {
    if (
      !directory ||
      other ||
      [...graph.dependencies.keys()].some((folder) => folder !== directory && isWithin(directory, folder))
    )
      return undefined;
    const project = new Project(this.repository, directory);
    const calls = suite.invocations.filter((invocation) => invocation.directory === directory);
    const isInCycle = graph.dependencies
      .get(directory)
      ?.some((used) => used !== directory && withDependants([directory], graph).has(used));
    const canFind =
      calls.length > 0 &&
      !isInCycle &&
      calls.every(({ framework }) => frameworkNamed(framework)?.selects?.findsRelated?.(project, files));
    return canFind ? { directory, files } : undefined;
  }

  private graphOf(language: Language): Graph | undefined {
    const folders = this.suites.flatMap(({ invocations }) =>
      invocations
        .filter(({ framework }) => frameworkNamed(framework)?.language.graph === language.graph)
        .map(({ directory }) => directory),
    );
    if (!this.graphs.has(language)) this.graphs.set(language, language.graph?.(this.repository, unique(folders)));
    return this.graphs.get(language);
  }
}

/** The part of a plan that a change can affect. `changed` is absent if it is not known. */
export function affectedPart(
  plan: Plan,
  changed: readonly string[] | undefined,
  repository: Repository,
  base?: string,
): Plan {
  const unknown = changed?.find(
    (file) => IS_CONFIG.test(file) || !FRAMEWORKS.some(({ language }) => language.isSource(file)),
  );
  if (!changed?.length || unknown) {
    const why = unknown
      ? `${unknown} changed, which is no source file`
      : changed
        ? 'nothing has changed'
        : base
          ? `the \`base\` "${base}" was not found`
          : 'the change is not known';
    return { ...plan, choices: [`Everything runs, since ${why}.`] };
  }
  const selector = new Selector(plan.suites, changed, repository);
  const choices = plan.suites.map((planned) => ({ planned, ...selector.choose(planned) }));
  const dropped = choices.flatMap(({ planned: { directory, framework }, suite }): Dropped[] =>
    suite ? [] : [{ directory, framework, reason: 'the change does not affect it' }],
  );
  return {
    ...plan,
    suites: choices.flatMap(({ suite }) => suite ?? []),
    dropped: [...plan.dropped, ...dropped],
    choices: choices.map(({ planned, why }) => `${planned.name}: ${why}.`),
  };
}
