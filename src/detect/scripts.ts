import { type Reading, readCommand, readScriptNamed, together } from '../entries/calls.js';
import { choreOf } from '../entries/chores.js';
import { decisiveSteps } from '../entries/workflows.js';
import { frameworkNamed } from '../frameworks/index.js';
import { manifestOf, membersOf, packageManagerOf, scriptOf } from '../frameworks/javascript/packages.js';
import type { Project } from '../frameworks/project.js';
import { flagAmong } from '../frameworks/words.js';
import type { Candidate, Invocation } from '../model/plan.js';
import { groupBy, unique } from '../support/collections.js';
import { isWithin } from '../support/paths.js';
import { shellLine } from '../support/quote.js';
import { listOf } from '../support/text.js';
import { asFields } from '../support/values.js';
import type { Found } from './candidates.js';

// The scripts of a package, other than `test`, that run its tests.

interface Script {
  name: string;
  reading: Reading;
  /** A workflow calls it for a pull request. */
  isCalled: boolean;
}

const NAMED_FOR_A_DEVELOPER =
  /watch|update|debug|headed|bench|perf|(^|[:_-])(ui|dev|open|w|u|snap\w*|local|prod\w*|staging)($|[:_-])/i;
const FOR_A_DEVELOPER = /^(-[uw]|watch|dev|open|bench|--(watch(All)?(=true)?|update\S*|ui|headed|debug|inspect\S*))$/;
const ONLY_REPORTS = /^(run|--(run|ci|coverage\S*|reporters?=.*|verbose|silent))$/;
const USUAL = [/^test[:-]ci$/, /^test[:-]unit$/];
const USUAL_IN_BROWSER = [/^test[:-]e2e[:-]ci$/, /^(test[:-])?e2e$/];

const isInBrowser = ({ framework }: Invocation): boolean => frameworkNamed(framework)?.browser !== undefined;

/** What the steps of the repository's workflows come to, other than in a job that has services for them. */
const calledIn = (top: Project): Reading =>
  together(
    decisiveSteps(top).flatMap(({ run, directory, hasServices }) =>
      run && !hasServices ? readCommand(run, top.at(directory)) : [],
    ),
  );

function scriptsOf(project: Project): Script[] {
  return Object.keys(asFields(manifestOf(project).scripts)).flatMap((name) => {
    const reading = readScriptNamed(name, project);
    const { invocations, work } = reading;
    const isUsable =
      invocations.length > 0 &&
      invocations.every(({ args }) => !args.some((word) => FOR_A_DEVELOPER.test(word))) &&
      work.every(({ words }) => !/container|installs/.test(choreOf(words) ?? ''));
    if (!isUsable || /^((pre|post)?test|(pre|post)(publish\w*|pack|version|install|commit|push)|release)$/.test(name))
      return [];
    const isCalled = project.upwards().at(-1)?.once(calledIn).scripts.includes(project.path(name)) === true;
    return isCalled || !NAMED_FOR_A_DEVELOPER.test(name) ? { name, reading, isCalled } : [];
  });
}

/** Those that a workflow calls, else one with a usual name, else the only one that does not pick tests by name. */
function chosenOf(project: Project, scripts: readonly Script[], usual: readonly RegExp[], mayBeOnly: RegExp): Script[] {
  const called = scripts.filter(({ isCalled }) => isCalled);
  const isInner = ({ name }: Script): boolean =>
    called.some((other) => other.name !== name && other.reading.scripts.includes(project.path(name)));
  const callsOf = ({ reading }: Script): string =>
    JSON.stringify(
      reading.invocations.map((call) => ({ ...call, args: call.args.filter((word) => !ONLY_REPORTS.test(word)) })),
    );
  const distinct = (list: readonly Script[]): Script[] => groupBy(list, callsOf).map(([first]) => first);
  if (called.length > 0) return distinct(called.filter((script) => !isInner(script)));
  const named = usual.flatMap((pattern) => scripts.filter(({ name }) => pattern.test(name)));
  const picksByName = ({ framework, args }: Invocation): boolean =>
    flagAmong(args, frameworkNamed(framework)?.selects?.nameFlag ?? /^--grep$/) !== undefined;
  const whole = scripts.filter(({ reading }) => !reading.invocations.some(picksByName));
  const rest = distinct(whole.filter(({ name }) => mayBeOnly.test(name)));
  return named.length > 0 ? named.slice(0, 1) : rest.length === 1 ? rest : [];
}

/** One suite for each runner, so that a test which two scripts run is counted once. */
function suitesOf(project: Project, scripts: readonly Script[]): Found[] {
  return groupBy(scripts, ({ reading }) => reading.invocations[0]?.framework ?? '').map((group) => {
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
    };
    return { candidate };
  });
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
    !scripts.some(({ isCalled }) => isCalled) && project.upwards().at(-1)?.once(calledIn).invocations.some(isItsCall);
  const [own] = isCalledBare ? [] : suitesOf(project, chosenOf(project, scripts, USUAL_IN_BROWSER, /./));
  const adds = ({ args, env }: Invocation): string[] =>
    unique([...args, ...Object.keys(env)]).filter((word) => !invocations[0]?.args.includes(word));
  return own && (own.candidate.steps !== 'r' || own.candidate.invocations.some((call) => adds(call).length > 0))
    ? own
    : found;
}
