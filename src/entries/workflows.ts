import path from 'node:path';
import { dataOf } from '../frameworks/parsers.js';
import type { Project } from '../frameworks/project.js';
import { WORKFLOW } from '../model/repository.js';
import { isWithin } from '../support/paths.js';
import { partsOf } from '../support/shell.js';
import { asFields, asList, asText, dig, type Fields, isFields } from '../support/values.js';
import { filledIn, filledLine, holds } from './expressions.js';
import { legsOf } from './matrix.js';
import { DEEPEST, UNKNOWN } from './task.js';

const ON_A_CHANGE = ['pull_request', 'pull_request_target', 'merge_group', 'push'];
/** `github.workspace`: a path to the top, spelt so that it can be found again by what runs in another folder. */
export const WORKSPACE = '././.';

/** A step with its expressions filled in. A local composite action gives its own steps. */
export interface WorkflowStep {
  /** As it is written. For a step of a composite action, that of the step which uses the action. */
  source: Fields;
  /** The step itself, as it is written, and what its expressions are filled in from. */
  written: Fields;
  contexts: Fields;
  run?: string;
  shell: string;
  uses?: string;
  with: Record<string, string>;
  directory: string;
  env: Record<string, string>;
  /** The variables that only a run can fill in, as they are written. */
  unsettled: Record<string, string>;
  mayFail: boolean;
}

/** One job of a workflow, for one set of its matrix's values. */
export interface Leg {
  file: string;
  job: string;
  source: Fields;
  contexts: Fields;
  /** The variables of the workflow and of the job, as they are written. */
  env: Fields;
  system: 'Linux' | 'Windows' | 'macOS';
  isForPullRequests: boolean;
  steps: WorkflowStep[];
}

const filledAll = (table: unknown, contexts: Fields): Record<string, string> =>
  Object.fromEntries(Object.entries(asFields(table)).map(([key, value]) => [key, filledIn(value, contexts)]));

const withDefaults = (declared: unknown, given: Fields): Fields => ({
  ...Object.fromEntries(Object.entries(asFields(declared)).map(([name, input]) => [name, dig(input, 'default') ?? ''])),
  ...given,
});

interface Around extends Pick<WorkflowStep, 'directory' | 'shell' | 'mayFail'> {
  contexts: Fields;
  /** The tables of variables that hold here, the outermost first. */
  tables: unknown[];
  /** What the job's steps so far have written to `$GITHUB_ENV`. Undefined if only a run can tell the value. */
  exported: Map<string, string | undefined>;
  /** The variables of the steps that use this action, which hold over those. */
  held: string[];
  /** Only a run can tell whether these steps run. */
  isConditional?: boolean;
  source?: Fields;
  depth: number;
}

const PLAIN_EXPORT = /^echo +(["']?)(\w+)=([^$`"'\\\n;|&<>]*?)\1 *>> *"?\$\{?GITHUB_ENV\}?"?$/;

/** The variables that a line gives to later steps, with the values that it spells out. */
function exportsOf(line: string, isConditional: boolean): [string, string | undefined][] {
  if (!line.includes('GITHUB_ENV')) return [];
  const writes = partsOf(line).filter(({ text }) => text.includes('GITHUB_ENV'));
  return writes.flatMap(({ text }): [string, string | undefined][] => {
    const [, , name, value = ''] = PLAIN_EXPORT.exec(text) ?? [];
    if (name) return [[name, isConditional || value.includes(UNKNOWN) ? undefined : value]];
    // The body of a here-document comes after its command.
    const names = (text.includes('<<') ? line.slice(line.indexOf(text)) : text).match(/\w+(?==|<<)/g) ?? [];
    return names.map((each) => [each, undefined]);
  });
}

function stepsOf(top: Project, list: unknown, around: Around): WorkflowStep[] {
  return asList(list)
    .map(asFields)
    .flatMap((step): WorkflowStep[] => {
      const tables = [...around.tables, step.env];
      const all: Record<string, string> = {};
      const add = (table: unknown): unknown => Object.assign(all, filledAll(table, { ...around.contexts, env: all }));
      for (const table of around.tables) add(table);
      for (const [name, value] of around.exported) {
        if (around.held.includes(name)) continue;
        if (value === undefined) delete all[name];
        else all[name] = value;
      }
      add(step.env);
      const contexts = { ...around.contexts, env: all };
      const runs = holds(step.if, contexts);
      if (runs === false) return [];
      const isConditional = around.isConditional || runs === undefined;
      const [uses, given, source] = [asText(step.uses), filledAll(step.with, contexts), around.source ?? step];
      const mayFail = around.mayFail || holds(step['continue-on-error'] ?? false, contexts) === true;
      const file =
        uses?.startsWith('./') &&
        ['action.yml', 'action.yaml'].map((name) => path.posix.join(uses, name)).find((name) => top.holds(name));
      const action = file && around.depth < DEEPEST ? dataOf(top, file) : {};
      if (dig(action, 'runs', 'steps')) {
        const github = {
          ...asFields(around.contexts.github),
          action_path: `${WORKSPACE}/${path.posix.join(uses ?? '')}`,
        };
        const inner = { ...around.contexts, github, inputs: withDefaults(action.inputs, given) };
        return stepsOf(top, dig(action, 'runs', 'steps'), {
          contexts: inner,
          tables: [all],
          exported: around.exported,
          held: [...around.held, ...Object.keys(asFields(step.env))],
          isConditional,
          source,
          directory: '.',
          shell: 'bash',
          mayFail,
          depth: around.depth + 1,
        });
      }
      const run = step.run === undefined ? undefined : filledLine(step.run, contexts);
      for (const [name, value] of exportsOf(run ?? '', isConditional)) around.exported.set(name, value);
      const unfilled: Fields = Object.assign({}, ...tables.map(asFields));
      const [unknown, known] = [true, false].map((is) =>
        Object.entries(all).filter(([, value]) => value.includes(UNKNOWN) === is),
      );
      return [
        {
          source,
          written: step,
          contexts,
          run,
          shell: filledIn(step.shell ?? around.shell, contexts),
          uses: uses && filledIn(uses, contexts),
          with: given,
          directory: path.posix.join(filledIn(step['working-directory'] ?? around.directory, contexts), '.'),
          env: Object.fromEntries(known ?? []),
          unsettled: Object.fromEntries((unknown ?? []).map(([name]) => [name, String(unfilled[name])])),
          mayFail,
        },
      ];
    });
}

/** A job may put the repository into a folder, or check out another one in its place. */
function inRepository(steps: readonly WorkflowStep[]): WorkflowStep[] {
  const checkouts = steps.filter(({ uses }) => uses?.startsWith('actions/checkout'));
  const own = checkouts.find((step) => !/^[\w-]+\//.test(step.with.repository ?? ''));
  const home = path.posix.join(own?.with.path ?? (own || checkouts.length === 0 ? '.' : 'elsewhere'), '.');
  const others = checkouts.flatMap((step) =>
    step !== own && step.with.path ? path.posix.join(step.with.path, '.') : [],
  );
  const placeOf = (directory: string): string =>
    others.some((folder) => isWithin(folder, directory))
      ? '..'
      : path.posix.relative(`/-/${home}`, `/-/${directory}`) || '.';
  const moved = (text: string): string =>
    text.replace(/\.\/\.\/\.\/[\w./-]+/g, (whole) =>
      home !== '.' && isWithin(home, path.posix.join(whole, '.')) ? `${WORKSPACE}/${placeOf(whole)}` : whole,
    );
  return steps.map((step) => ({
    ...step,
    run: step.run && moved(step.run),
    env: Object.fromEntries(Object.entries(step.env).map(([name, value]) => [name, moved(value)])),
    directory: placeOf(step.directory),
  }));
}

function legsIn(top: Project, file: string, inputs: Fields, isForPullRequests: boolean, depth = 0): Leg[] {
  const workflow = dataOf(top, file);
  return Object.entries(asFields(workflow.jobs)).flatMap(([job, given]) => {
    const source = asFields(given);
    return legsOf(dig(source, 'strategy', 'matrix'), UNKNOWN).flatMap((matrix): Leg[] => {
      const outer = {
        matrix,
        inputs,
        github: { event_name: isForPullRequests ? 'pull_request' : 'push', workspace: WORKSPACE },
      };
      const machine = filledIn(JSON.stringify(source['runs-on']), outer);
      const system = /windows/i.test(machine) ? 'Windows' : /macos/i.test(machine) ? 'macOS' : 'Linux';
      const contexts = { ...outer, runner: { os: system } };
      if (holds(source.if, contexts) === false) return [];
      const called = asText(source.uses)?.replace(/^\.\//, '') ?? '';
      if (top.holds(called) && depth < DEEPEST) {
        const declared = dig(dataOf(top, called), 'on', 'workflow_call', 'inputs');
        const passed = Object.entries(asFields(source.with)).map(([key, value]) => [
          key,
          typeof value === 'string' ? filledIn(value, contexts) : value,
        ]);
        return legsIn(top, called, withDefaults(declared, Object.fromEntries(passed)), isForPullRequests, depth + 1);
      }
      const defaults = { ...asFields(dig(workflow, 'defaults', 'run')), ...asFields(dig(source, 'defaults', 'run')) };
      const steps = stepsOf(top, called ? [{ uses: source.uses, with: source.with }] : source.steps, {
        contexts,
        tables: [workflow.env, source.env],
        exported: new Map(),
        held: [],
        directory: asText(defaults['working-directory']) ?? '.',
        shell: asText(defaults.shell) ?? 'bash',
        mayFail: holds(source['continue-on-error'] ?? false, contexts) === true,
        depth: 0,
      });
      return [
        {
          file,
          job,
          source,
          contexts,
          env: { ...asFields(workflow.env), ...asFields(source.env) },
          system,
          isForPullRequests,
          steps: inRepository(steps),
        },
      ];
    });
  });
}

/** The jobs that a change sets off. */
export function legsOfWorkflows(top: Project): Leg[] {
  return top
    .files()
    .filter((file) => WORKFLOW.test(file))
    .flatMap((file) => {
      const { on } = dataOf(top, file);
      const events = isFields(on) ? Object.keys(on) : [on].flat();
      const isForTags = dig(on, 'push', 'tags') && !dig(on, 'push', 'branches');
      const causes = ON_A_CHANGE.filter((event) => events.includes(event) && !(event === 'push' && isForTags));
      return causes.length > 0 ? legsIn(top, file, {}, causes[0] !== 'push') : [];
    });
}

const SYSTEM = process.platform === 'win32' ? 'Windows' : process.platform === 'darwin' ? 'macOS' : 'Linux';
const UNSTABLE = /\b(nightly|beta|miri|canary)\b/;

/** Whether it sets up a toolchain that is not yet released. */
export const isOnUnstable = ({ steps }: Leg): boolean =>
  steps.some(({ uses, with: given, run = '' }) =>
    UNSTABLE.test(
      [uses, given.toolchain, given['rust-version'], /\brustup (default|override|toolchain|update).*/.exec(run)].join(
        ' ',
      ),
    ),
  );

/** The steps that decide on a pull request, on a machine like this one. Without such a workflow, those for a push. */
export function decisiveSteps(project: Project): (WorkflowStep & { hasServices: boolean })[] {
  const legs = project.upwards().at(-1)?.once(legsOfWorkflows) ?? [];
  const ofChange = legs.some((leg) => leg.isForPullRequests) ? legs.filter((leg) => leg.isForPullRequests) : legs;
  return ofChange
    .filter((leg) => leg.system === SYSTEM && !isOnUnstable(leg))
    .flatMap(({ steps, source }) =>
      steps.flatMap((step) => (step.mayFail ? [] : { ...step, hasServices: 'services' in source })),
    );
}
