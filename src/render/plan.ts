import { type Plan, type Suite, unitsOf } from '../model/plan.js';
import type { Problem } from '../model/problem.js';
import { PLAN_VERSION } from '../model/stored.js';
import type { PlanDocument } from '../record/plan-schema.js';
import { formatSeconds } from '../support/duration.js';
import { shellLine } from '../support/quote.js';
import { listOf } from '../support/text.js';
import { problemLines } from './terminal.js';

const buildLine = ({ type, build }: Pick<Suite, 'type' | 'build'>): string | undefined =>
  type?.build.map(({ command }) => command).join(' && ') || build;

/** A plan is made without regard to what is installed, so what would block a suite is a warning in it. */
const problemsOf = ({ suites, problems }: Pick<Plan, 'suites' | 'problems'>): Problem[] => [
  ...problems,
  ...suites.flatMap(({ blocker, name }): Problem[] =>
    blocker ? [{ ...blocker, severity: 'warning', suite: name }] : [],
  ),
];

const shownFiles = ({ split, files }: Pick<Suite, 'split' | 'files'>): string[] | undefined =>
  split && unitsOf(split).length > 0 ? unitsOf(split) : files;

function suiteLines(suite: Suite, { selection }: Plan): string[] {
  const { totalMs, idleMs, testMs } = suite.limits;
  const limits = [
    `${formatSeconds(totalMs)} in all`,
    idleMs && `${formatSeconds(idleMs)} of silence`,
    testMs && `${formatSeconds(testMs)} a test`,
  ];
  const facts = {
    restore: suite.restore,
    build: buildLine(suite),
    server: suite.server && [suite.server.command, suite.server.url].filter(Boolean).join(' at '),
    command: suite.command,
    in: suite.directory,
    image: suite.container,
    because: suite.reason,
    files: listOf(shownFiles(suite) ?? [], 20),
    filter: selection.filters.join(' or '),
    tag: selection.tags.join(' or '),
    args: shellLine(suite.runnerArgs),
    limits: limits.filter(Boolean).join(', '),
  };
  const rows = Object.entries(facts).filter(([, value]) => value);
  return [
    suite.name,
    ...rows.map(([label, value]) => `  ${`${label}:`.padEnd(9)}${value?.replaceAll('\n', `\n${' '.repeat(11)}`)}`),
    '',
  ];
}

export function renderPlan(plan: Plan): string[] {
  const dropped = plan.dropped.map(
    ({ directory, framework, reason }) => `  ${directory}${framework ? ` (${framework})` : ''}: ${reason}`,
  );
  return [
    ...(plan.choices ? [...plan.choices, ''] : []),
    ...plan.suites.flatMap((suite) => suiteLines(suite, plan)),
    ...(dropped.length > 0 && plan.suites.length > 0 ? ['Not run:', ...dropped, ''] : []),
    ...problemsOf(plan).flatMap(problemLines),
  ];
}

export function planJson({
  suites,
  dropped,
  problems,
  choices,
}: Pick<Plan, 'suites' | 'dropped' | 'problems' | 'choices'>): PlanDocument {
  return {
    version: PLAN_VERSION,
    suites: suites.map(
      ({ name, framework, directory, command, reason, files, container, restore, build, dotnetMode, split, type }) => ({
        name,
        framework,
        directory,
        restore,
        type: type?.name,
        build: buildLine({ type, build }),
        command,
        reason,
        files: shownFiles({ split, files }),
        container,
        dotnet_mode: dotnetMode,
      }),
    ),
    dropped,
    affected: choices,
    problems: problemsOf({ suites, problems }),
  };
}
