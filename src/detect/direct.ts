import { type Reading, readCommand } from '../entries/calls.js';
import { activationOf } from '../entries/python.js';
import { lineOf, type Step } from '../entries/steps.js';
import { UNKNOWN } from '../entries/task.js';
import type { Project } from '../frameworks/project.js';
import type { Candidate } from '../model/plan.js';
import { error, type Problem, warning } from '../model/problem.js';
import { groupBy, indexBy } from '../support/collections.js';
import { isWithin } from '../support/paths.js';
import { clip } from '../support/text.js';
import type { Found } from './candidates.js';
import type { EntryOptions } from './entry.js';
import { type LeftOut, lineBeside, type Part, type ReadStep } from './task-steps.js';

// A task's test commands as suites, where its tool does not run them.

const ONLY_TALKS = /^(-m|pytest|-[vqs]+|-r\w+|--(verbose|quiet|(color|tb|durations)=.*))$/;

export function candidateOf(project: Project, command: string, reading: Reading, reason: string): Candidate {
  const { invocations, steps, work } = reading;
  const framework = invocations[0]?.framework ?? 'script';
  return { framework, directory: project.directory, command, reason, origin: 'script', invocations, steps, work };
}

/** A test command that a task has twice, as for two of its environments, runs once, unless other steps come with it. */
function withoutRepeats(parts: readonly Part[]): Part[] {
  const keyOf = ({ test: { direct } }: Part): string =>
    JSON.stringify([direct.project.directory, direct.env, direct.hidden, lineOf(direct)]);
  const firsts = indexBy(parts, keyOf);
  const linesOf = ({ steps }: Part): string[] => steps.map(({ direct }) => lineOf(direct));
  return parts.filter((part) => {
    const [first] = firsts.get(keyOf(part)) ?? [part];
    return part === first || linesOf(part).some((line) => !linesOf(first).includes(line));
  });
}

/** One suite for each runner, folder and set of variables. Where failures may be excused, one for each command. */
export function directly(parts: readonly Part[], reason: string, { isInContainer, mayExcuse }: EntryOptions): Found[] {
  const keyOf = ({ test: { direct, reading } }: Part): string =>
    JSON.stringify([
      direct.project.directory,
      reading.invocations[0]?.framework,
      direct.env,
      direct.hidden,
      mayExcuse && direct.text,
    ]);
  return groupBy(withoutRepeats(parts), keyOf).flatMap((group, _, all) => {
    const { project, env } = group[0].test.direct;
    const lines = group.flatMap(({ test, steps }) => steps.map(({ direct }) => lineBeside(test.direct, direct)));
    const hidden = Object.assign(
      {},
      ...[...group.flatMap(({ steps }) => steps), group[0].test].map((step) => step.hidden),
    );
    const command = lines.map((line) => (lines.length > 1 && /[&|;]/.test(line) ? `(${line})` : line)).join(' && ');
    const reading = readCommand(command, project, env);
    const isAsDetected =
      all.length === 1 &&
      Object.keys({ ...hidden, ...env }).length === 0 &&
      command
        .split(' ')
        .slice(1)
        .every((word) => ONLY_TALKS.test(word));
    const candidate = {
      ...candidateOf(project, command, reading, reason),
      env: { ...(!isInContainer && activationOf(project)), ...hidden, ...env },
    };
    return isAsDetected ? [] : { candidate, visited: reading.visited, task: reason };
  });
}

export const quoted = ({ text }: Step): string => `\`${clip(text.replaceAll(UNKNOWN, '…'), 60)}\``;

export function problemsOf(leftOut: readonly LeftOut[], task: string, file: string): Problem[] {
  const remedy =
    'To run it, set `command` to a line that includes it. If it is not needed, list the test commands under `suites` in .github/test-runner.yml.';
  return leftOut.flatMap(({ step, why, isLoss }) =>
    why
      ? (isLoss ? error : warning)(
          'step-left-out',
          `The step ${quoted(step)} of \`${task}\` is left out, since ${why}.`,
          remedy,
          { file },
        )
      : [],
  );
}

/** A detected suite that stands in for a task's test command gets the variables of that. */
export function withVariablesOf(replaced: readonly ReadStep[], found: Found): Found {
  const { framework, directory, origin } = found.candidate;
  const steps = origin === 'detected' ? replaced : [];
  const [given] = steps.flatMap(({ hidden, project, reading }) =>
    reading.invocations.flatMap((call) =>
      call.framework === framework && isWithin(call.directory, directory) ? { hidden, project, call } : [],
    ),
  );
  if (!given) return found;
  const { hidden, project, call } = given;
  const here = project.directory === directory ? '.' : project.absolute('.');
  const shown = Object.entries(call.env).flatMap(([name, value]) =>
    /[$`]/.test(value) || value.includes(UNKNOWN)
      ? []
      : [[name, value.replace(/(?<=^|[:;])\.(?=$|[/:;])/g, () => here)]],
  );
  const env = Object.fromEntries(shown);
  const invocations = found.candidate.invocations.map((each) => ({ ...each, env: { ...each.env, ...env } }));
  return {
    ...found,
    candidate: { ...found.candidate, invocations, env: { ...found.candidate.env, ...hidden, ...env } },
  };
}
