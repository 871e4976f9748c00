import path from 'node:path';
import { type Reading, readStep, together } from '../entries/calls.js';
import { choreOf } from '../entries/chores.js';
import { activationOf } from '../entries/python.js';
import { lineOf, type Step, standsAlone, withSortedVariables } from '../entries/steps.js';
import type { Project } from '../frameworks/project.js';
import type { Work } from '../model/plan.js';
import { indexBy } from '../support/collections.js';
import { findOnPath } from '../support/programs.js';
import { shellLine } from '../support/quote.js';
import { callsOf, isHousekeeping } from '../support/shell.js';

// Which steps of a task run, when its tool does not run them.

export interface ReadStep extends Step {
  reading: Reading;
  /** As it runs without the tools that lead to it. */
  direct: Step;
}

/** The shell's own, and those that the detected command would need as much. */
const NOT_LOOKED_FOR =
  /^(\[|test|exit|false|command|type|exec|eval|trap|read|shift|return|local|go|cargo|node|np[mx]|pnpm|yarn|bun|deno|ruby|bundle|php|dotnet|mvn|gradle|dart|flutter|mix|swift|sbt|c(test|make)|meson|bats)$|[/$]/;

const environmentOf = (project: Project): NodeJS.ProcessEnv => ({ ...process.env, ...activationOf(project) });

export function missingProgram({ text, project, tools }: Step): string | undefined {
  const calls = tools.some(({ isIndivisible }) => isIndivisible)
    ? []
    : callsOf(text).filter(({ conditional }) => !conditional);
  const programs = calls.flatMap(({ words }) => (isHousekeeping(words) ? [] : (words[0] ?? [])));
  return programs.find((program) => !NOT_LOOKED_FOR.test(program) && !findOnPath(program, project.once(environmentOf)));
}

export const isTest = ({ reading }: ReadStep): boolean => reading.invocations.length > 0;

export const canRun = ({ direct }: ReadStep): boolean => standsAlone(direct) && !missingProgram(direct);

/** A test command, and the steps that run with it, itself among them. */
export interface Part {
  test: ReadStep;
  steps: ReadStep[];
}

/** A step that does not run. Only a chore goes without a reason. */
export interface LeftOut {
  step: ReadStep;
  why?: string;
  /** It has tests, and nobody has meant them not to run. */
  isLoss?: boolean;
}

const UPLOADS_COVERAGE = /\b(codecov|(go|)(co)?veralls)\b/;
const REPORTS_COVERAGE = /\b(coverage (erase|combine|report|html|xml|json|lcov)|go tool cover|diff-cover|genhtml)\b/;
const NAMED_FOR_TESTS = /(^|[^a-z])((unit|run|doc|self)?tests?|specs?|smoke|e2e|integration|acceptance)($|[^a-z])/i;

/** By the name of its program, or of the script that its interpreter is given. */
const isNamedForTests = ({ words: [program = '', ...rest] }: Pick<Work, 'words'>): boolean =>
  program !== 'test' &&
  NAMED_FOR_TESTS.test(
    path.posix.basename(
      /^(sudo|(ba)?sh|python[\d.]*|node|ruby|php)$/.test(path.posix.basename(program))
        ? (rest.find((word) => !word.startsWith('-')) ?? '')
        : program,
    ),
  );

const hasMinimum = (project: Project): boolean =>
  ['.coveragerc', 'setup.cfg', 'tox.ini', 'pyproject.toml'].some((file) => project.says(file, /^\s*fail_under\s*=/m));

const isCoverageGate = ({ text, project }: Step): boolean =>
  REPORTS_COVERAGE.test(text) && (/--fail-under\b/.test(text) || (/coverage report/.test(text) && hasMinimum(project)));

/** Whether a step other than a test command runs, or is left out, or has no part in the result at all. */
function fateOf(
  step: ReadStep,
  isLate: boolean,
  coverage: { isGated: boolean; whyUnchecked?: string },
): 'runs' | 'idle' | LeftOut {
  const { text, reading, direct } = step;
  if (UPLOADS_COVERAGE.test(text)) return { step };
  if (REPORTS_COVERAGE.test(text) && (!coverage.isGated || coverage.whyUnchecked))
    return { step, why: isCoverageGate(step) ? coverage.whyUnchecked : undefined };
  const jobs = reading.work.filter(({ words }) => !isHousekeeping(words));
  const mayTest = jobs.some((job) => !choreOf(job.words) && isNamedForTests(job));
  const chore = jobs.map(({ words }) => choreOf(words)).find(Boolean);
  if (chore) return { step, why: mayTest ? `it ${chore}` : undefined };
  if (isLate ? jobs.length === 0 : !reading.doesWork && !text.includes('>')) return 'idle';
  if (!standsAlone(direct)) return { step, why: 'it cannot be run apart from the task', isLoss: mayTest };
  // Tests whose program is missing are started all the same, and so fail the run.
  const missing = !mayTest && missingProgram(direct);
  return missing ? { step, why: `${missing} is not installed` } : 'runs';
}

/** The line of a step, for a shell that has the folder and the variables of a test command. */
export function lineBeside(test: Step, step: Step): string {
  if (step === test) return lineOf(test);
  const folder = path.posix.relative(test.project.directory, step.project.directory);
  const own = Object.entries(step.env).filter(([name, value]) => test.env[name] !== value);
  const setUp = [
    ...(folder ? [['cd', folder]] : []),
    ...own.map(([name, value]) => ['export', `${name}=${value}`]),
  ].map((words) => shellLine(words));
  return [...setUp, lineOf(step)].join(' && ') + (step.isFollowed ? ' || true' : '');
}

/** The lines of a script that has no tests of a known runner, as the one call of it. */
function withScriptsWhole(steps: readonly ReadStep[]): ReadStep[] {
  const byScript = indexBy(steps, ({ script }) => script);
  const withTests = new Set(steps.filter(isTest).map(({ script }) => script));
  return steps.flatMap((step) => {
    const { script } = step;
    const lines = byScript.get(script) ?? [];
    if (!script || withTests.has(script)) return step;
    if (step !== lines[0]) return [];
    const reading = together([readStep(script), ...lines.map((line) => line.reading)]);
    const whole = withSortedVariables(script);
    return { ...whole, direct: whole, reading };
  });
}

/** Each other step goes with the next of these tests, or with the last. `isWhole` says that all of their tests run. */
export function aroundTests(steps: readonly ReadStep[], tests: readonly ReadStep[], isWhole: boolean) {
  const parts = tests.map((test): Part => ({ test, steps: [] }));
  const leftOut: LeftOut[] = [];
  const hasAllTests = steps.filter(isTest).length === tests.length;
  const isMeasured = tests.some(({ direct }) => /\bcoverage run\b|--cov\b/.test(direct.text));
  const coverage = {
    isGated: steps.some(isCoverageGate),
    whyUnchecked: !isMeasured ? 'coverage.py is not installed' : isWhole ? undefined : 'only some of the tests run',
  };
  let next = 0;
  for (const step of withScriptsWhole(steps)) {
    const isLate = next === parts.length;
    const part = parts[isLate ? next - 1 : next];
    if (step === part?.test) {
      part.steps.push(step);
      next++;
    } else if (part && !isTest(step) && (hasAllTests || !isLate)) {
      const fate = fateOf(step, isLate, coverage);
      if (fate === 'runs') part.steps.push(step);
      else if (fate !== 'idle') leftOut.push(fate);
    }
  }
  return { parts, leftOut };
}
