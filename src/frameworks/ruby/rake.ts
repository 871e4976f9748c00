import picomatch from 'picomatch';
import { unique } from '../../support/collections.js';
import { shellLine } from '../../support/quote.js';
import type { Framework, Runnable } from '../framework.js';
import type { scriptCalls } from '../javascript/script-calls.js';
import { Project } from '../project.js';
import { after } from '../words.js';
import { bundled, bundleOf, namesGem } from './gems.js';
import { rakefileOf, settingOf, type Task, type TaskKind, tasksOf } from './rakefile.js';
import { isUnitTestFile, type Runner, runnerOf } from './runners.js';

/** A task that installs, formats, lints or starts a container, by its name or by its code. */
const CHORE_NAME =
  /(^|[:_-])(rubocop|standard(rb)?|lint|style|reek|cane|flog|flay|format|fmt|stree|brakeman|audit|steep|sorbet|typecheck|yardstick|install|appraisals?|docker)($|[:_-])/;
const CHORE_CODE =
  /RuboCop|Reek|Lint|\b(sh|system|exec)\b.*\b(rubocop|standardrb|brakeman|steep|srb|docker|(bundle|gem|npm|yarn) install)\b/;
const ABOUT_TESTS = /test|spec|feature|cucumber/;
/** Of the names that the Rakefile does not define, those that are surely tasks. */
const FROM_A_LIBRARY = /^(compile|build|clean|clobber|generate|db)\b|test|spec|feature|cucumber/;
const REQUIRES_A_LINTER = /^require\W+(rubocop|standard|reek)\//gm;
/** Without a default, these are not what a project means by its tests. */
const SPECIAL = /cov|bench|perf|prof|valgrind|live|remote|integration|e2e|system|acceptance|isolated|slow/;

const NOT_SPELT_OUT: Omit<Task, 'name'> = { needs: [], code: '' };

/** What `rake` runs for these names, in its order. Each task runs once. */
function runOrder(project: Project, names: readonly string[], seen = new Set<string>()): Task[] {
  return names.flatMap((name) => {
    if (seen.has(name)) return [];
    const task = project.once(tasksOf).get(name) ?? { ...NOT_SPELT_OUT, name };
    return [...runOrder(project, task.needs, seen.add(name)), task];
  });
}

const isChore = ({ name, code, runs }: Task): boolean => !runs && (CHORE_NAME.test(name) || CHORE_CODE.test(code));

/** Tasks that run what this one does, less the tasks to be left out. A task that needs one of those is taken apart. */
function without(
  project: Project,
  name: string,
  isLeftOut: (task: Task) => boolean,
  seen = new Set<string>(),
): string[] {
  if (seen.has(name)) return [];
  const task = project.once(tasksOf).get(name);
  if (!runOrder(project, [name]).some(isLeftOut)) return task || FROM_A_LIBRARY.test(name) ? [name] : [];
  if (!task || CHORE_NAME.test(name)) return [];
  return task.needs.flatMap((each) => without(project, each, isLeftOut, seen.add(name)));
}

const kindOf = (runner: Runner): TaskKind => (runner === 'rspec' ? 'rspec' : 'unit');

/** The tasks that stand for a project's tests of one kind. */
function entryOf(project: Project, kind: TaskKind): string[] {
  const runsThem = (name: string): boolean => runOrder(project, [name]).some(({ runs }) => runs === kind);
  const usual = ['default', 'test', 'spec'].find(runsThem);
  if (usual) return [usual];
  const all = [...project.once(tasksOf).values()].filter(({ name, runs }) => runs === kind && !name.includes('*'));
  const plain = all.filter(({ name }) => !SPECIAL.test(name));
  return (plain.length > 0 ? plain : all).map(({ name }) => name);
}

export const testTasksOf = (project: Project, runner: Runner): Task[] =>
  runOrder(project, entryOf(project, kindOf(runner))).filter(({ runs }) => runs === kindOf(runner));

/** What the test tasks give to these settings, for a command that goes without Rake. */
export const taskSetting = (project: Project, runner: Runner, names: string): string[] =>
  unique(testTasksOf(project, runner).flatMap((task) => settingOf(task, names))).filter((text) => !text.includes('#{'));

/** The files that the patterns of the tasks for Minitest or test-unit name. */
export function patternedIn(project: Project): string[] {
  const globs = taskSetting(project, 'minitest', 'pattern|test_files|test_globs').filter(Boolean);
  const fits = globs.length > 0 && picomatch(globs);
  return fits ? project.ownFiles().filter((file) => fits(file)) : [];
}

export const unitTestsOf = (project: Project): string[] =>
  unique([...project.ownFiles().filter(isUnitTestFile), ...patternedIn(project)]);

/** Of Minitest and test-unit, the one that most of those files are for. */
export function mainRunnerOf(project: Project): Runner {
  const runners = unitTestsOf(project).map((file) => runnerOf(project, file));
  const count = (runner: Runner): number => runners.filter((each) => each === runner).length;
  const lead = count('test-unit') - count('minitest');
  return lead > 0 || (lead === 0 && namesGem(project, 'test-unit')) ? 'test-unit' : 'minitest';
}

/** Rake may not be in the bundle, nor a linter that the Rakefile cannot be loaded without. */
function isUsable(project: Project): boolean {
  const linters = [...(project.read(rakefileOf(project) ?? '') ?? '').matchAll(REQUIRES_A_LINTER)];
  if (!bundleOf(project)) return linters.length === 0;
  const has = (gem: string): boolean => namesGem(project, `${gem}|eval_gemfile`);
  return has('rake|rails|railties|hoe') && linters.every(([, gem]) => has(`${gem}\\w*`));
}

/**
 * The call of Rake that runs this runner's tests, if it can without a chore. With `isNarrowed`, what follows the tests
 * that we hear from is left out too.
 */
export function throughRake(project: Project, runner: Runner, isNarrowed = false): Runnable | undefined {
  const wanted = testTasksOf(project, runner);
  if (wanted.length === 0 || !isUsable(project)) return undefined;
  const entry = entryOf(project, kindOf(runner));
  const order = runOrder(project, entry);
  const chore = order.find(isChore);
  // What comes before the tests may build what they need.
  const later = order.slice(order.findLastIndex(({ runs }) => runs) + 1);
  const isIdle = (task: Task): boolean =>
    later.some(({ name }) => name === task.name) &&
    !runOrder(project, [task.name]).some(({ runs }) => runs) &&
    (isNarrowed || (chore !== undefined && !ABOUT_TESTS.test(task.name)));
  const parts = unique(entry.flatMap((name) => without(project, name, (task) => isChore(task) || isIdle(task))));
  const reached = runOrder(project, parts);
  if (!wanted.every((task) => reached.includes(task))) return undefined;
  const subject = `the Rakefile's ${entry.join(' and ')} task${entry.length > 1 ? 's run' : ' runs'} ${runner}`;
  return {
    command: shellLine(bundled(project, 'rake', ...parts.filter((name) => name !== 'default'))),
    reason: chore ? `${subject}, and its ${chore.name} is left out` : subject,
  };
}

/** A narrowed run has no use for the other steps of Rake's default, such as Cucumber. */
export const narrowedRake =
  (runner: Runner): NonNullable<Framework['selects']>['command'] =>
  ({ origin, command, directory }, { files, filters, tags }, repository) => {
    const project = new Project(repository, directory);
    const isOurs = origin === 'script' && command === throughRake(project, runner)?.command;
    const line =
      isOurs && files.length + filters.length + tags.length > 0 && throughRake(project, runner, true)?.command;
    return typeof line === 'string' ? { command: line } : undefined;
  };

/** What a call of Rake does, as a line with a step for each task: its runner's name, or a word that stands for other work. */
export function rakeCalls(words: readonly string[], project: Project): ReturnType<typeof scriptCalls> {
  const args = after(words, 'rake')?.filter((word) => !/^\w+=|^(-[tvqs]|--(trace|verbose|quiet|silent))$/.test(word));
  if (!args || args.some((word) => word.startsWith('-'))) return [];
  const order = runOrder(project, args.length > 0 ? args : ['default']);
  const lines = order.flatMap(({ runs, needs, code }) => {
    if (runs) return runs === 'rspec' ? runs : mainRunnerOf(project);
    return needs.length > 0 && !code.trim() ? [] : 'rake-task';
  });
  return order.some(({ runs }) => runs) ? [{ project, line: lines.join(' && ') }] : [];
}
