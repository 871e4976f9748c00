import { unique } from '../../support/collections.js';
import { shellLine } from '../../support/quote.js';
import type { Runnable } from '../framework.js';
import type { scriptCalls } from '../javascript/script-calls.js';
import type { Project } from '../project.js';
import { after } from '../words.js';
import { bundled, bundleOf, namesGem } from './gems.js';
import { settingOf, type Task, type TaskKind, tasksOf } from './rakefile.js';
import { type Runner, testsOf } from './runners.js';

/** A task that installs, formats, lints or starts a container, by its name or by its code. */
const CHORE_NAME =
  /(^|[:_-])(rubocop|standard(rb)?|lint|style|reek|cane|flog|flay|format|fmt|stree|brakeman|audit|steep|sorbet|typecheck|yardstick|install|appraisals?|docker)($|[:_-])/;
const CHORE_CODE =
  /RuboCop|Reek|Lint|\b(sh|system|exec)\b.*\b(rubocop|standardrb|brakeman|steep|srb|docker|(bundle|gem|npm|yarn) install)\b/;
const ABOUT_TESTS = /test|spec|feature|cucumber/;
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

/** The largest parts of a task that bring no chore with them. */
function withoutChores(project: Project, name: string, seen = new Set<string>()): string[] {
  if (seen.has(name)) return [];
  const order = runOrder(project, [name]);
  if (!order.some(isChore)) return [name];
  const task = order.at(-1);
  const isTestEntry = name === 'default' || (task && !CHORE_NAME.test(name));
  return isTestEntry ? (task?.needs.flatMap((each) => withoutChores(project, each, seen.add(name))) ?? []) : [];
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

/** The call of Rake that runs this runner's tests, unless Rake cannot run them without a chore, or is not in the bundle. */
export function throughRake(project: Project, runner: Runner): Runnable | undefined {
  if (bundleOf(project) && !namesGem(project, 'rake|rails|railties|hoe|eval_gemfile')) return undefined;
  const entry = entryOf(project, kindOf(runner));
  const parts = unique(entry.flatMap((name) => withoutChores(project, name)));
  const reached = runOrder(project, parts);
  const wanted = testTasksOf(project, runner);
  if (wanted.length === 0 || !wanted.every((task) => reached.includes(task))) return undefined;
  // What comes before the tests may build what they need.
  const last = parts.findLastIndex((part) =>
    runOrder(project, [part]).some(({ name, runs }) => runs ?? ABOUT_TESTS.test(name)),
  );
  const names = parts.slice(0, last + 1).filter((name) => name !== 'default');
  const chore = runOrder(project, entry).find(isChore);
  const subject = `the Rakefile's ${entry.join(' and ')} task${entry.length > 1 ? 's run' : ' runs'} ${runner}`;
  return {
    command: shellLine(bundled(project, 'rake', ...names)),
    reason: chore ? `${subject}, and its ${chore.name} is left out` : subject,
  };
}

/** What a call of Rake does, as a line with a step for each task: its runner's name, or a word that stands for other work. */
export function rakeCalls(words: readonly string[], project: Project): ReturnType<typeof scriptCalls> {
  const args = after(words, 'rake')?.filter((word) => !/^\w+=|^(-[tvqs]|--(trace|verbose|quiet|silent))$/.test(word));
  if (!args || args.some((word) => word.startsWith('-'))) return [];
  const order = runOrder(project, args.length > 0 ? args : ['default']);
  const unit = (): Runner =>
    testsOf(project, 'test-unit').length > testsOf(project, 'minitest').length ? 'test-unit' : 'minitest';
  const lines = order.flatMap(({ runs, needs, code }) => {
    if (runs) return runs === 'rspec' ? runs : unit();
    return needs.length > 0 && !code.trim() ? [] : 'rake-task';
  });
  return order.some(({ runs }) => runs) ? [{ project, line: lines.join(' && ') }] : [];
}
