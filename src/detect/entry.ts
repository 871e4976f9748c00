import { readStep, together } from '../entries/calls.js';
import { choreOf } from '../entries/chores.js';
import { activationOf, inEnvironment } from '../entries/python.js';
import { followed, type Step, TASK_TOOLS } from '../entries/steps.js';
import { frameworkNamed } from '../frameworks/index.js';
import { javascript } from '../frameworks/javascript/language.js';
import { scriptOf } from '../frameworks/javascript/packages.js';
import { Project } from '../frameworks/project.js';
import { programName } from '../frameworks/words.js';
import type { Invocation } from '../model/plan.js';
import type { Problem } from '../model/problem.js';
import { unique } from '../support/collections.js';
import { shellLine } from '../support/quote.js';
import { callsOf } from '../support/shell.js';
import { listOf } from '../support/text.js';
import type { Found } from './candidates.js';
import { candidateOf, directly, problemsOf, quoted } from './direct.js';
import { aroundTests, canRun, isTest, missingProgram, type ReadStep } from './task-steps.js';

// A project's own test task, such as `make test`, speaks for it.

export interface EntryOptions {
  framework?: string;
  /** The options ask for something that some runners can be told only on a command of ours. */
  needsOurCommand: boolean;
  isSharded?: boolean;
  /** Failures may be excused, so no failure may keep a later step from running. */
  mayExcuse?: boolean;
  isInContainer?: boolean;
}

/** Why the task cannot run as it is written, worded to follow "but". */
function obstacleTo(
  entry: Step,
  steps: readonly ReadStep[],
  { framework, mayExcuse, isInContainer }: EntryOptions,
): string | undefined {
  if (steps.some(({ tools }) => tools.some(({ makesEnvironments }) => makesEnvironments)))
    return 'it would install an environment of its own';
  const others = steps.flatMap(({ reading }) => (reading.visited.length > 0 ? [] : reading.work));
  const chore = others.map(({ words }) => choreOf(words)).find(Boolean);
  if (chore) return `it ${chore}`;
  if (isInContainer) return 'the image may not have its tools';
  const missing = [entry, ...steps].map(missingProgram).find(Boolean);
  if (missing) return `${missing} is not installed`;
  const { invocations, steps: order } = together(steps.map(({ reading }) => reading));
  const runners = unique(invocations.map((call) => call.framework));
  if (runners.length > 1 && (framework || runners.some((id) => frameworkNamed(id)?.browser)))
    return 'it runs several kinds of tests';
  return mayExcuse && /r./.test(order) ? 'a failure would keep its later steps from running' : undefined;
}

function needsOurs({ framework }: Invocation, { needsOurCommand, isSharded }: EntryOptions): boolean {
  const { selects, shards } = frameworkNamed(framework) ?? {};
  return Boolean(
    (needsOurCommand || isSharded) && ((selects?.command && !selects.isByHook) || shards?.needsOurCommand),
  );
}

/** What a folder's test task gives beside its suites. */
export interface EntryNotes {
  problems: Problem[];
  /** Its test commands, where detection has to stand in for them. */
  replaced: ReadStep[];
}

/** The suites of the folder's test task. A task that calls no known runner is one only as a `lastResort`. */
export function fromEntry(project: Project, options: EntryOptions, lastResort: boolean, notes: EntryNotes): Found[] {
  const script = scriptOf(project, 'test');
  const entries = TASK_TOOLS.flatMap((tool) => tool.entryIn(project) ?? []);
  if (entries.length === 0) return [];
  // `scripts.test` has the first word.
  if (callsOf(script ?? '').some(({ words }) => entries.some((entry) => entry.words[0] === programName(words[0]))))
    return [];
  for (const { words, file } of entries) {
    const entry: Step = { project, env: {}, text: shellLine(words), prelude: [], tools: [] };
    const steps = followed(entry).map((step): ReadStep => {
      const direct = inEnvironment(step);
      return { ...step, direct, reading: readStep(direct) };
    });
    const whole = together(steps.map(({ reading }) => reading));
    const isItsScript =
      script && whole.invocations.every(({ framework }) => frameworkNamed(framework)?.language === javascript);
    if (isItsScript || (whole.invocations.length === 0 && !(lastResort && whole.doesWork))) continue;
    if (whole.invocations.some((call) => needsOurs(call, options))) {
      notes.replaced.push(...steps.filter(isTest));
      return [];
    }
    // A call in a build folder, as of CTest, does not show whose tests it runs.
    const isInBuild = ({ directory }: Invocation): boolean =>
      new Project(project.repository, directory).files().length === 0;
    if (!lastResort && whole.invocations.some(isInBuild)) continue;
    const isChosen = ({ framework }: Invocation): boolean => framework === (options.framework ?? framework);
    const reason = `${project.path(file)} has \`${entry.text}\``;
    const obstacle = obstacleTo(entry, steps, options);
    if (!obstacle && whole.invocations.every(isChosen)) {
      const candidate = { ...candidateOf(project, entry.text, whole, reason), env: activationOf(project) };
      return [{ candidate, visited: whole.visited }];
    }
    const tests = steps.filter((step) => isTest(step) && step.reading.invocations.every(isChosen));
    if (tests.length === 0 || !tests.every(canRun)) {
      notes.replaced.push(...tests);
      continue;
    }
    const { parts, leftOut } = aroundTests(steps, tests, !options.needsOurCommand && !options.isSharded);
    notes.problems.push(...problemsOf(leftOut, entry.text, project.path(file)));
    const missed = unique([
      ...leftOut.map(({ step }) => quoted(step)),
      ...tests.flatMap(({ unknown = [] }) => unknown.map((name) => `the variable ${name}`)),
    ]);
    const without = missed.length > 0 ? `, without ${listOf(missed)}` : '';
    return directly(parts, `${reason}, but ${obstacle}, so its commands run directly${without}`, options);
  }
  return [];
}
