import picomatch from 'picomatch';
import type { Framework } from '../frameworks/framework.js';
import { FRAMEWORKS } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { TestType } from '../model/feature.js';
import { type Options, optionsOf } from '../model/options.js';
import type { Candidate, Detection, Plan, Suite } from '../model/plan.js';
import { error, type Problem, UsageError, warning } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { ancestors } from '../support/paths.js';
import { takersOf } from './args.js';
import { isTestFileOf, ownership, testFilesOf } from './files.js';
import { suiteOf } from './plan.js';
import { unitOf, without } from './shards.js';

const GATE_MS = 10 * 60_000;
const TEST_MS = 30_000;

const REST = { name: 'existing', title: 'Existing Tests', paths: [], expected: [], when: [], isRest: true, build: [] };

const matching = (patterns: readonly string[]): ((file: string) => boolean) => {
  const fits = picomatch([...patterns], { dot: true });
  return (file) => ancestors(file).some((each) => patterns.includes(each) || fits(each));
};

/** The config file's types, else those of the framework that knows the feature. */
function typesFor({ feature, testTypes }: Options, configured: readonly TestType[], top: Project): TestType[] {
  const named = (text: string): string => text.replaceAll('{feature}', feature ?? '*');
  const filled = configured.map((type) => ({
    ...type,
    paths: type.paths.map(named),
    expected: type.expected.map(named),
    when: type.when.map(named),
  }));
  const known = ({ features }: Framework) => (feature ? features?.typesOf(top, feature) : undefined);
  const all = filled.length > 0 ? filled : FRAMEWORKS.map(known).find(Boolean);
  if (!all)
    throw new UsageError(
      feature
        ? `There is no package for the feature "${feature}".`
        : '`test-types` needs a `feature`, or types of your own.',
      'A Dart feature has a package named feature_<name>. For any other project, list `types` in .github/test-runner.yml.',
    );
  const names = all.map(({ name }) => name);
  const unknown = testTypes.find((name) => !names.includes(name));
  if (unknown) throw new UsageError(`There is no type of tests "${unknown}" here.`, `Allowed: ${names.join(', ')}.`);
  if (testTypes.length === 0) return all;
  // A type that is asked for by name runs whatever has changed.
  return all.filter(({ name }) => testTypes.includes(name)).map((type) => ({ ...type, when: [] }));
}

const suiteName = (type: TestType, { name, directory, framework }: Candidate, among: number): string =>
  among > 1 ? `${type.name} (${name ?? `${directory}, ${framework}`})` : type.name;

function missing({ name, paths, expected }: TestType, isRequired: boolean): Problem {
  const message = `There are no ${name} tests in ${paths.join(', ')}.${expected.length > 0 ? ` Expected: ${expected.join(', ')}.` : ''}`;
  const suggestion = 'Write them, set `generate-command`, or leave the type out of `test-types`.';
  return (isRequired ? error : warning)('tests-missing', message, suggestion);
}

/** A slip in `when` would keep a type from ever running. */
function idleTriggers({ name, when }: TestType, repository: Repository): Problem[] {
  const suggestion = "Give a folder or a glob, from the repository's root.";
  return when
    .filter((pattern) => !repository.files().some(matching([pattern])))
    .map((idle) => warning('option-not-applied', `The \`when\` "${idle}" of ${name} matches no file.`, suggestion));
}

/** A suite for each type of a feature's tests, in their order. `changed` is absent if it is not known. */
export function featurePlan(
  detection: Detection,
  options: Options,
  configured: readonly TestType[],
  changed: readonly string[] | undefined,
  top: Project,
): Plan {
  const { repository } = top;
  const { candidates } = detection;
  const all = typesFor(options, configured, new Project(repository, top.directory, new Set(detection.foreign)));
  const isDue = ({ when, paths }: TestType): boolean =>
    when.length === 0 || !changed?.length || changed.some(matching([...when, ...paths]));
  const types = all.filter(isDue);
  const limited = { ...options, testTimeout: options.testTimeout ?? TEST_MS };
  const problems = [...detection.problems, ...all.flatMap((type) => idleTriggers(type, repository))];
  const owns = ownership(candidates, repository);
  const isTyped = matching(all.flatMap(({ paths }) => paths));
  const hasTyped = (candidate: Candidate): boolean =>
    testFilesOf(candidate, repository).some((file) => isTyped(file) && owns(candidate, file));
  const takers = takersOf(options.args, candidates.filter(hasTyped));
  const optionsFor = (candidate: Candidate): Options =>
    optionsOf(candidate, takers.includes(candidate) ? limited : { ...limited, args: [] });
  const suitesOf = (type: TestType): Suite[] => {
    const files = repository.files().filter(matching(type.paths));
    const found = candidates.flatMap((candidate) => {
      const own = files.filter((file) => isTestFileOf(candidate, file) && owns(candidate, file));
      return own.length > 0 ? suiteOf(candidate, own, optionsFor(candidate), repository) : [];
    });
    return found.map(({ problems: more = [], ...suite }) => {
      problems.push(...more);
      return { ...suite, type, name: suiteName(type, suite, found.length) };
    });
  };
  const suites = types.flatMap(suitesOf);
  const missingTypes = types.filter((type) => !suites.some((suite) => suite.type === type));
  const unchanged = all.filter((type) => !types.includes(type));
  // A change can break the other tests of the suites that hold the feature's.
  const related = candidates.filter((each) => suites.some(({ invocations }) => invocations === each.invocations));
  const restOf = (candidate: Candidate): Suite[] => {
    const name = suiteName(REST, candidate, related.length);
    const suite = { ...suiteOf(candidate, [], optionsFor(candidate), repository), type: REST, name };
    const files = testFilesOf(candidate, repository).filter((file) => owns(candidate, file));
    const others = new Set(files.filter((file) => !isTyped(file)).map((file) => unitOf(file, suite, repository)));
    const typed = files.filter((file) => !others.has(unitOf(file, suite, repository)));
    return others.size > 0 ? [without(suite, typed, repository)] : [];
  };
  problems.push(...missingTypes.map((type) => missing(type, options.requireTests !== false || suites.length === 0)));
  return {
    suites: options.testTypes.length > 0 ? suites : [...suites, ...related.flatMap(restOf)],
    missingTypes,
    totalMs: options.timeout === undefined ? GATE_MS : undefined,
    isWebProject: false,
    selection: { files: [], filters: options.filter, tags: options.tag },
    dropped: unchanged.map(({ name, paths: [directory = '.'], when }) => ({
      directory,
      reason: `${name} runs only when ${when.join(' or ')} has changed`,
    })),
    problems,
  };
}
