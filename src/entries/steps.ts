import path from 'node:path';
import type { Project } from '../frameworks/project.js';
import { programName } from '../frameworks/words.js';
import { quote } from '../support/quote.js';
import { callsOf, partsOf } from '../support/shell.js';
import { hatch } from './hatch.js';
import { just } from './just.js';
import { make } from './make.js';
import { nox } from './nox.js';
import { poe } from './poe.js';
import { DEEPEST, ROOT, type TaskTool, taskWith, UNKNOWN } from './task.js';
import { tox } from './tox.js';
import { outputOf, type SortedVariables, sorted, withCommands } from './variables.js';

/** Scripts that a project keeps to start its build tool. */
const IS_A_RUNNER = /^(mvnw|gradlew|sbt|bats)$/;

const shellScript: TaskTool = {
  isIndivisible: true,
  read(words, project) {
    const file = /^(ba)?sh$/.test(programName(words[0]))
      ? words.slice(1).find((word) => !word.startsWith('-'))
      : words[0];
    const isScript =
      file &&
      !IS_A_RUNNER.test(programName(file)) &&
      project.holds(file) &&
      (file.endsWith('.sh') || project.says(file, /^#!.*\b(ba)?sh\b/));
    return isScript ? taskWith(project, [project.read(file) ?? '']) : undefined;
  },
  entryIn: () => undefined,
};

/** Tasks may call each other without end. */
const MOST_CALLS = 2000;

/** Of two test tasks in one folder, the earlier speaks for it. */
export const TASK_TOOLS: readonly TaskTool[] = [make, just, poe, hatch, tox, nox, shellScript];

/** These start the rest of their words in the project's Python environment. */
export const IN_ENVIRONMENT = /^(uvx?|poetry|pipenv|pdm)$/;

/** One part of a shell line, which calls no task that can be read. */
export interface Step extends Partial<Pick<SortedVariables, 'hidden' | 'unknown'>> {
  project: Project;
  env: Record<string, string>;
  text: string;
  /** The earlier parts of its line that set up its shell, such as `export` and `source`. */
  prelude: string[];
  /** The tools that lead to it, the outermost first. */
  tools: TaskTool[];
  /** The call of the script that it is a line of, if that cannot be taken apart. */
  script?: Step;
  /** Its line goes on after it, and does not look at how it has ended. */
  isFollowed?: boolean;
}

const PASSES_ON = /\$\?|\bset -\w*e|\bexit [1-9$]/;
/** What means the same to bash, which would run it, as to any shell that its tool has on Windows. */
const PORTABLE = /^(?!\w+=)[\w ./:=@-]+$/;

export const lineOf = ({ prelude, text }: Step): string => [...prelude, text].join(' && ');

/** Shows that a part works in another folder than the one that it starts in. */
const MOVES = /\b(cd|pushd)\s|\s(-C|--directory)\b/;

const absoluteOf = (project: Project): string => project.absolute('.').replaceAll('\\', '/');

/** The parts of a line, each in the folder that a plain `cd` before it has entered. */
export function splitLine(line: string, { project: start, env }: Pick<Step, 'project' | 'env'>): Step[] {
  let [project, prelude] = [start, [] as string[]];
  return partsOf(line).flatMap(({ text: written, enters, setsUp, isFollowed }) => {
    const back = project.nameOf(start.directory);
    const mayMove = MOVES.test([...prelude, setsUp ? line : written].join(' '));
    const text = written
      .replace(new RegExp(String.raw`(?<=(\bcd|\s-C)\s+["']?)${ROOT}`), back)
      .replaceAll(ROOT, () => (mayMove ? absoluteOf(start) : back));
    if (enters !== undefined && prelude.length === 0) project = project.at(enters.replace(ROOT, back));
    else if (setsUp) prelude = [...prelude, text];
    return setsUp ? [] : { project, env, text, prelude, tools: [], isFollowed: isFollowed && !PASSES_ON.test(line) };
  });
}

const withValues = (env: Step['env'], change: (value: string) => string): Step['env'] =>
  Object.fromEntries(Object.entries(env).map(([name, value]) => [name, change(value)]));

const entering = (project: Project): string => `cd ${quote(absoluteOf(project))} && `;

/** The variables also name the folder that it stays in as `.`, which holds wherever the repository is. */
export function withSortedVariables(step: Step): Step {
  if (step.tools.length === 0) return step;
  const [own, moves] = [absoluteOf(step.project), MOVES.test(lineOf(step))];
  const shortened = (word: string): string =>
    !moves && `${word}/`.startsWith(`${own}/`) ? `.${word.slice(own.length)}` : word;
  const { exports, ...variables } = sorted(
    withValues(step.env, (value) =>
      withCommands(value, (command) => outputOf(command.replace(entering(step.project), '')))
        .split(path.delimiter)
        .map(shortened)
        .join(path.delimiter),
    ),
  );
  return { ...step, ...variables, prelude: [...exports, ...step.prelude] };
}

/** The steps that one comes to, through any task that it calls. */
export function followed(step: Step): Step[] {
  return within({ calls: MOST_CALLS }, step).map(withSortedVariables);
}

function within(budget: { calls: number }, step: Step): Step[] {
  const [call, second] = callsOf(step.text);
  if (!call || second || call.conditional || step.tools.length > DEEPEST || budget.calls-- < 0) return [step];
  const project = step.project.at(call.entered.join('/'));
  const starts = IN_ENVIRONMENT.test(programName(call.words[0])) ? [...call.words.keys()] : [0];
  for (const tool of TASK_TOOLS) {
    const task = starts.map((at) => tool.read(call.words.slice(at), project)).find(Boolean);
    const inner = task?.lines.flatMap(({ line, env }) => {
      const own = withValues(env, (value) =>
        withCommands(value, (command) => outputOf(entering(task.project) + command)).replaceAll(ROOT, () =>
          absoluteOf(task.project),
        ),
      );
      return splitLine(line, { project: task.project, env: { ...step.env, ...call.env, ...own } });
    });
    const script = step.script ?? (tool.isIndivisible && step);
    if (inner)
      return inner.flatMap((each) =>
        within(budget, { ...each, prelude: [...step.prelude, ...each.prelude], tools: [...step.tools, tool], script }),
      );
  }
  return [step];
}

/** Whether it does the same without the tools that lead to it. */
export const standsAlone = (step: Step): boolean =>
  (process.platform !== 'win32' || step.tools.at(-1)?.hasNoShell || PORTABLE.test(step.text)) &&
  !lineOf(step).includes(UNKNOWN) &&
  !step.tools.some(({ isIndivisible }) => isIndivisible);
