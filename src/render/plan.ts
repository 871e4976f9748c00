import { type Plan, type Suite, unitsOf } from '../model/plan.js';
import type { Problem } from '../model/problem.js';
import { PLAN_VERSION } from '../model/stored.js';
import type { PlanDocument } from '../record/plan-schema.js';
import { formatSeconds } from '../support/duration.js';
import { shellLine } from '../support/quote.js';
import { listOf } from '../support/text.js';
import { problemLines } from './terminal.js';
import { andMore, linesOf } from './words.js';

type Outline = Pick<Plan, 'suites' | 'dropped' | 'problems' | 'choices' | 'notRun'>;

const MOST_LISTED = 50;

const buildLine = ({ type, build, ourBuild }: Suite): string | undefined =>
  type?.build.map(({ command }) => command).join(' && ') || [build, ourBuild].filter(Boolean).join(' && ') || undefined;

/** A plan is made without regard to what is installed, so what would block a suite is a warning in it. */
function problemsOf({ suites, problems }: Outline): Problem[] {
  const blockers = suites.flatMap(({ blocker, name }) => (blocker ? { ...blocker, suite: name } : []));
  return [...problems, ...blockers.map((blocker): Problem => ({ ...blocker, severity: 'warning' }))];
}

const shownFiles = ({ split, files }: Suite): string[] | undefined =>
  split && unitsOf(split).length > 0 ? unitsOf(split) : files;

function suiteLines(suite: Suite, { selection }: Plan): string[] {
  const { totalMs, idleMs, testMs } = suite.limits;
  const limits = [
    `${formatSeconds(totalMs)} in all`,
    idleMs && `${formatSeconds(idleMs)} without output`,
    testMs && `${formatSeconds(testMs)} a test`,
  ];
  const facts = {
    restore: suite.restore,
    build: buildLine(suite),
    server: suite.server && [suite.server.command, suite.server.url].filter(Boolean).join(' at '),
    command: suite.command,
    with: Object.keys(suite.env ?? {}).join(', '),
    in: suite.directory,
    image: suite.container,
    because: suite.reason,
    files: listOf(shownFiles(suite) ?? [], 20),
    filter: (selection.filters.length > 0 ? selection : suite).filters.join(' or '),
    tag: (selection.tags.length > 0 ? selection : suite).tags.join(' or '),
    args: shellLine(suite.runnerArgs),
    limits: limits.filter(Boolean).join(', '),
  };
  const rows = Object.entries(facts).flatMap(([label, value]) => (value ? `  ${label}:`.padEnd(11) + value : []));
  return [suite.name, ...rows.map((row) => row.replaceAll('\n', `\n${' '.repeat(11)}`)), ''];
}

export function renderPlan(plan: Plan): string[] {
  const dropped = plan.dropped.map(
    ({ directory, framework, reason }) => `  ${directory}${framework ? ` (${framework})` : ''}: ${reason}`,
  );
  const notRun = (plan.notRun ?? []).map(({ file_path, reason }) => `  ${file_path}: ${reason}`);
  return linesOf(
    plan.choices && [...plan.choices, ''],
    plan.suites.flatMap((suite) => suiteLines(suite, plan)),
    dropped.length > 0 && plan.suites.length > 0 && ['Not run as a separate suite:', ...dropped, ''],
    notRun.length > 0 && linesOf('Not run:', notRun.slice(0, MOST_LISTED), andMore(notRun.length - MOST_LISTED), ''),
    problemsOf(plan).flatMap(problemLines),
  );
}

export const planJson = (plan: Outline): PlanDocument => ({
  version: PLAN_VERSION,
  suites: plan.suites.map((suite) => ({
    name: suite.name,
    framework: suite.framework,
    directory: suite.directory,
    restore: suite.restore,
    type: suite.type?.name,
    build: buildLine(suite),
    command: suite.command,
    reason: suite.reason,
    files: shownFiles(suite),
    container: suite.container,
    dotnet_mode: suite.dotnetMode,
  })),
  dropped: plan.dropped.map(({ directory, framework, reason }) => ({ directory, framework, reason })),
  not_run: plan.notRun ?? [],
  affected: plan.choices,
  problems: problemsOf(plan),
});
