import path from 'node:path';
import { parse } from 'yaml';
import { legsOf } from '../entries/matrix.js';
import { asFields, asList, asText, asTexts, dig, type Fields } from '../support/values.js';

// The jobs of the workflow that is running, as its files declare them.

/** GitHub allows ten levels of workflows, and as many of composite actions. */
const DEEPEST = 10;

/** A file in a repository. Without `repository`, in the one whose workflow is running. */
export interface Address {
  file: string;
  repository?: string;
  ref?: string;
}

/** Undefined if the file cannot be had. */
export type ReadFile = (address: Address) => Promise<string | undefined>;

export interface DeclaredStep {
  uses: string;
  with: Fields;
  /** Its `if`, and that of each step which leads to it. */
  conditions: string[];
}

export interface DeclaredJob {
  id: string;
  needs: string[];
  condition?: string;
  mayFail: boolean;
  /** How many legs it has at the least. */
  legs: number;
  mayHaveMoreLegs: boolean;
  /** Those that use an action. A composite action of the repository gives its own. */
  steps: DeclaredStep[];
  /** The reusable workflow that it calls. That has no `jobs` if it cannot be read. */
  called?: { uses: string; jobs?: DeclaredJob[] };
}

function fieldsIn(text: string | undefined): Fields {
  try {
    return asFields(parse(text ?? '', { logLevel: 'error' }));
  } catch {
    return {};
  }
}

const conditionOf = ({ if: given }: Fields): string | undefined => (given === undefined ? undefined : String(given));

async function stepsIn(list: unknown, read: ReadFile, outer: string[], depth: number): Promise<DeclaredStep[]> {
  const steps: DeclaredStep[] = [];
  for (const step of asList(list).map(asFields)) {
    const [uses, conditions] = [asText(step.uses), outer.concat(conditionOf(step) ?? [])];
    if (!uses) continue;
    steps.push({ uses, with: asFields(step.with), conditions });
    if (!uses.startsWith('./') || depth === DEEPEST) continue;
    const named = (name: string): Promise<string | undefined> => read({ file: path.posix.join(uses, name) });
    const action = fieldsIn((await named('action.yml')) ?? (await named('action.yaml')));
    steps.push(...(await stepsIn(dig(action, 'runs', 'steps'), read, conditions, depth + 1)));
  }
  return steps;
}

function addressOf(uses: string, caller: Address): Address {
  const [, repository, file = '', ref] = /^([^/]+\/[^/]+)\/(.+?)@(.+)$/.exec(uses) ?? [];
  return repository ? { repository, file, ref } : { ...caller, file: uses.replace(/^[.$]\//, '') };
}

/** Undefined if the file cannot be read. */
export async function jobsIn(address: Address, read: ReadFile, depth = 0): Promise<DeclaredJob[] | undefined> {
  const declared = Object.entries(asFields(fieldsIn(await read(address)).jobs));
  const jobs: DeclaredJob[] = [];
  for (const [id, given] of declared) {
    const job = asFields(given);
    const [uses, matrix] = [asText(job.uses), dig(job, 'strategy', 'matrix')];
    const isWorkedOut = JSON.stringify(matrix ?? '').includes('${{');
    jobs.push({
      id,
      needs: asTexts([job.needs].flat()),
      condition: conditionOf(job),
      mayFail: job['continue-on-error'] === true,
      legs: isWorkedOut ? 1 : legsOf(matrix, '').length,
      mayHaveMoreLegs: isWorkedOut,
      steps: await stepsIn(job.steps, read, [], 0),
      called: uses
        ? { uses, jobs: depth < DEEPEST ? await jobsIn(addressOf(uses, address), read, depth + 1) : undefined }
        : undefined,
    });
  }
  return jobs.length > 0 ? jobs : undefined;
}

/** The way to each job that has steps, or whose workflow cannot be read: its callers, and then itself. */
export const routesIn = (jobs: readonly DeclaredJob[]): DeclaredJob[][] =>
  jobs.flatMap((job) => (job.called?.jobs ? routesIn(job.called.jobs).map((route) => [job, ...route]) : [[job]]));

/** Whether a step uses this action, in any version. */
export const usesAction = ({ uses }: DeclaredStep, action: string): boolean =>
  uses.replace(/\/?(@.*)?$/, '').toLowerCase() === action.toLowerCase();
