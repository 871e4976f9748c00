import path from 'node:path';
import { type Reading, readCommand, readScriptNamed, together } from '../entries/calls.js';
import { choreOf } from '../entries/chores.js';
import { decisiveSteps, WORKSPACE } from '../entries/workflows.js';
import { frameworkNamed } from '../frameworks/index.js';
import { manifestOf, membersOf, packageManagerOf, scriptOf } from '../frameworks/javascript/packages.js';
import type { Project } from '../frameworks/project.js';
import { flagAmong } from '../frameworks/words.js';
import type { Candidate, Invocation } from '../model/plan.js';
import { groupBy, unique } from '../support/collections.js';
import { isWithin } from '../support/paths.js';
import { shellLine } from '../support/quote.js';
import { callsOf } from '../support/shell.js';
import { listOf } from '../support/text.js';
import { asFields } from '../support/values.js';
import type { Found } from './candidates.js';

// The scripts of a package, other than `test`, that run its tests.

interface Script {
  name: string;
  reading: Reading;
  /** A workflow calls it for a pull request. */
  isCalled: boolean;
  /** The variables that it gives to that call, unless this job has its own. */
  env: Record<string, string>;
}

const NAMED_FOR_A_DEVELOPER =
  /watch|update|debug|headed|bench|perf|(^|[:_-])(ui|dev|open|w|u|snap\w*|local|prod\w*|staging)($|[:_-])/i;
const FOR_A_DEVELOPER = /^(-[uw]|watch|dev|open|bench|--(watch(All)?(=true)?|update\S*|ui|headed|debug|inspect\S*))$/;
const ONLY_REPORTS = /^(run|--(run|ci|coverage\S*|reporters?=.*|verbose|silent))$/;
const USUAL = [/^test[:-]ci$/, /^test[:-]unit$/];
const USUAL_IN_BROWSER = [/^test[:-]e2e[:-]ci$/, /^(test[:-])?e2e$/];

const isInBrowser = ({ framework }: Invocation): boolean => frameworkNamed(framework)?.browser !== undefined;

/** What each command of the repository's workflows comes to, other than in a job that has services for it. */
const calledIn = (top: Project): { reading: Reading; env: Script['env'] }[] =>
  decisiveSteps(top).flatMap(({ run, directory, env, hasServices }) =>
    callsOf(hasServices ? '' : (run ?? '')).map(({ words, entered, env: own }) => ({
      reading: readCommand(shellLine(words), top.at(path.posix.join(directory, ...entered))),
      env: Object.fromEntries(
        [...Object.entries(env), ...Object.entries(own).filter(([, value]) => !/[$`\u2047]/.test(value))]
          .filter(([name]) => !(name in process.env))
          .map(([name, value]) => [name, value.replaceAll(WORKSPACE, () => top.absolute('.'))]),
      ),
    })),
  );

const callsInWorkflows = (project: Project) => project.upwards().at(-1)?.once(calledIn) ?? [];

function scriptsOf(project: Project): Script[] {
  return Object.keys(asFields(manifestOf(project).scripts)).flatMap((name): Script | [] => {
    const reading = readScriptNamed(name, project);
    const { invocations, work } = reading;
    const isUsable =
      invocations.length > 0 &&
      invocations.every(({ args }) => !args.some((word) => FOR_A_DEVELOPER.test(word))) &&
      work.every(({ words }) => !/container|installs/.test(choreOf(words) ?? ''));
    if (!isUsable || /^((pre|post)?test|(pre|post)(publish\w*|pack|version|install|commit|push)|release)$/.test(name))
      return [];
    const call = callsInWorkflows(project).find((each) => each.reading.scripts.includes(project.path(name)));
    if (!call) return NAMED_FOR_A_DEVELOPER.test(name) ? [] : { name, reading, isCalled: false, env: {} };
    const { env } = call;
    const withEnv = invocations.map((each) => ({ ...each, env: { ...env, ...each.env } }));
    return { name, reading: { ...reading, invocations: withEnv }, isCalled: true, env };
  });
}

/** Those that a workflow calls, else one with a usual name, else the only one that does not pick tests by name. */
function chosenOf(project: Project, scripts: readonly Script[], usual: readonly RegExp[], mayBeOnly: RegExp): Script[] {
  const called = scripts.filter(({ isCalled }) => isCalled);
  const isInner = ({ name }: Script): boolean =>
    called.some((other) => other.name !== name && other.reading.scripts.includes(project.path(name)));
  const keyOf = ({ reading }: Script): string =>
    JSON.stringify(
      reading.invocations.map((call) => ({ ...call, args: call.args.filter((word) => !ONLY_REPORTS.test(word)) })),
    );
  const distinct = (list: readonly Script[]): Script[] => groupBy(list, keyOf).map(([first]) => first);
  if (called.length > 0) return distinct(called.filter((script) => !isInner(script)));
  const named = usual.flatMap((pattern) => scripts.filter(({ name }) => pattern.test(name)));
  const picksByName = ({ framework, args }: Invocation): boolean =>
    flagAmong(args, frameworkNamed(framework)?.selects?.nameFlag ?? /^--grep$/) !== undefined;
  const whole = scripts.filter(({ reading }) => !reading.invocations.some(picksByName));
  const rest = distinct(whole.filter(({ name }) => mayBeOnly.test(name)));
  return named.length > 0 ? named.slice(0, 1) : rest.length === 1 ? rest : [];
}

/** One suite for each runner and set of variables, so that a test which two scripts run is counted once. */
function suitesOf(project: Project, scripts: readonly Script[]): Found[] {
  return groupBy(scripts, ({ reading, env }) => JSON.stringify([reading.invocations[0]?.framework, env])).map(
    (group, _, all) => {
      const { invocations, steps, work } = together(group.map(({ reading }) => reading));
      const names = listOf(group.map(({ name }) => `scripts.${name}`));
      const candidate: Candidate = {
        framework: invocations[0]?.framework ?? 'script',
        directory: project.directory,
        command: group.map(({ name }) => shellLine([packageManagerOf(project).name, 'run', name])).join(' && '),
        reason: group[0].isCalled ? `a workflow runs ${names}` : `${names} runs its tests`,
        origin: 'script',
        invocations,
        steps,
        work,
        env: group[0].env,
      };
      return { candidate, task: all.length > 1 ? project.path('package.json') : undefined };
    },
  );
}

const foldersOfMembers = (root: Project): Set<string> => new Set(membersOf(root).map(({ directory }) => directory));

/** For a package that no `test` script speaks for. `chosen` is the framework that the options ask for. */
export function fromOtherScripts(project: Project, chosen: string | undefined): Found[] {
  const isRoot = (folder: Project): boolean => folder.once(foldersOfMembers).has(project.directory);
  if (
    project
      .upwards()
      .slice(1)
      .some((folder) => scriptOf(folder, 'test') && isRoot(folder))
  )
    return [];
  // A package's own `test` script speaks for it, and not one of the root that leads there.
  const isFit = (call: Invocation): boolean =>
    !isInBrowser(call) &&
    call.framework === (chosen ?? call.framework) &&
    (call.directory === project.directory || !scriptOf(project.at(project.nameOf(call.directory)), 'test'));
  const scripts = scriptsOf(project).filter(({ reading }) => reading.invocations.every(isFit));
  return suitesOf(project, chosenOf(project, scripts, USUAL, /^test[:-]/));
}

/** A browser suite that was detected, by the package's script for it, unless that is no more than the plain call. */
export function byOwnScript(found: Found, folder: Project): Found {
  const project = folder.upwards().find((each) => each.holds('package.json')) ?? folder;
  const { framework, directory, invocations } = found.candidate;
  const namesIt = ({ args }: Invocation): boolean =>
    project !== folder && args.some((word) => isWithin(directory, project.path(word.replace(/^--config=/, ''))));
  const isItsCall = (call: Invocation): boolean =>
    call.framework === framework && (call.directory === directory || namesIt(call));
  const scripts = scriptsOf(project).filter(({ reading }) => reading.invocations.every(isItsCall));
  const isCalledBare =
    !scripts.some(({ isCalled }) => isCalled) &&
    callsInWorkflows(project).some(({ reading }) => reading.invocations.some(isItsCall));
  const [own] = isCalledBare ? [] : suitesOf(project, chosenOf(project, scripts, USUAL_IN_BROWSER, /./));
  const adds = ({ args, env }: Invocation): string[] =>
    unique([...args, ...Object.keys(env)]).filter((word) => !invocations[0]?.args.includes(word));
  return own && (own.candidate.steps !== 'r' || own.candidate.invocations.some((call) => adds(call).length > 0))
    ? own
    : found;
}
