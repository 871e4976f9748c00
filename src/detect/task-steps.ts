import path from 'node:path';
import { type Reading, readStep, together } from '../entries/calls.js';
import { choreOf } from '../entries/chores.js';
import { activationOf } from '../entries/python.js';
import { lineOf, type Step, standsAlone } from '../entries/steps.js';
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

export function missingProgram({ text, project, tools }: Step): string | undefined {
  const env = { ...process.env, ...activationOf(project) };
  const calls = tools.some(({ isIndivisible }) => isIndivisible)
    ? []
    : callsOf(text).filter(({ conditional }) => !conditional);
  const programs = calls.flatMap(({ words }) => (isHousekeeping(words) ? [] : (words[0] ?? [])));
  return programs.find((program) => !NOT_LOOKED_FOR.test(program) && !findOnPath(program, env));
}

export const isTest = ({ reading }: ReadStep): boolean => reading.invocations.length > 0;

export const canRun = ({ direct }: ReadStep): boolean => standsAlone(direct) && !missingProgram(direct);

/** A test command, and the lines that run with it, itself among them. */
export interface Part {
  test: ReadStep;
  lines: string[];
}

const ABOUT_COVERAGE =
  /\b(coverage (erase|combine|report|html|xml|json|lcov)|go tool cover|codecov|(go|)(co)?veralls|diff-cover|genhtml)\b/;

/** `isLate` is for a step after the last test. */
function isNeeded({ text, reading }: ReadStep, isLate: boolean): boolean {
  if (ABOUT_COVERAGE.test(text) || reading.work.some(({ words }) => choreOf(words))) return false;
  if (!isLate) return reading.doesWork || text.includes('>');
  return reading.work.some(({ words }) => !isHousekeeping(words));
}

/** The line of a step, for a shell that has the folder and the variables of a test command. */
function lineBeside(test: Step, step: Step): string {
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
  return steps.flatMap((step) => {
    const { script } = step;
    const lines = script ? steps.filter((each) => each.script === script) : [];
    if (!script || lines.some(isTest)) return step;
    if (step !== lines[0]) return [];
    const reading = together([readStep(script), ...lines.map((line) => line.reading)]);
    return { ...script, direct: script, reading };
  });
}

/** Each other step goes with the next of these tests, or with the last. `lost` are those that cannot run here. */
export function aroundTests(steps: readonly ReadStep[], tests: readonly ReadStep[]) {
  const parts = tests.map((test): Part => ({ test, lines: [] }));
  const lost: ReadStep[] = [];
  const hasAllTests = steps.filter(isTest).length === tests.length;
  let next = 0;
  for (const step of withScriptsWhole(steps)) {
    const isLate = next === parts.length;
    const part = parts[isLate ? next - 1 : next];
    if (step === part?.test) {
      part.lines.push(lineOf(step.direct));
      next++;
    } else if (part && !isTest(step) && (hasAllTests || !isLate) && isNeeded(step, isLate)) {
      if (canRun(step)) part.lines.push(lineBeside(part.test.direct, step.direct));
      else lost.push(step);
    }
  }
  return { parts, lost };
}
