import { withMatrixValues } from '../entries/expressions.js';
import { UNKNOWN } from '../entries/task.js';
import { groupBy } from '../support/collections.js';
import { partsOf } from '../support/shell.js';
import { asFields, asText, type Fields } from '../support/values.js';
import type { ReadLeg } from './advice.js';

// The job of the new workflow: what the old ones do before their tests, and then the action.

const CHECKOUT = { uses: 'actions/checkout@v5' };
const ACTION = 'org/test-runner@v1';
const MACHINES = { Linux: 'ubuntu-latest', Windows: 'windows-latest', macOS: 'macos-latest' };
const IS_NO_SET_UP = /upload|codecov|coveralls|lint|test-runner@|\.ya?ml@/i;

type Step = ReadLeg['steps'][number];

const runsTests = ({ parts }: Step): boolean => parts.some(({ runner }) => runner);

function asWritten(step: Fields, contexts: Fields): Fields {
  const { if: condition, ...rest } = step;
  // A condition on the matrix has held for this leg.
  return asFields(withMatrixValues(/\b(matrix|inputs)\./.test(String(condition)) ? rest : step, contexts));
}

/** Parts that run in one shell, in which `pushd` and the like must not be repeated. */
const scriptOf = (parts: Step['parts']): string =>
  parts.flatMap(({ prelude, text }, place) => [...prelude.slice(parts[place - 1]?.prelude.length), text]).join('\n');

/** Those of the variables that a line names. */
const namedIn = (line: unknown, env: unknown): [string, unknown][] => {
  const names: string[] = String(line).match(/(?<=\$\{?)\w+/g) ?? [];
  return Object.entries(asFields(env)).filter(([name]) => names.includes(name));
};

/** The new job has one value of each variable, so a step takes along those that it has from the matrix. */
function withOwnValues(written: Fields, step: Step, leg: ReadLeg): Fields {
  const own = namedIn(written.run, step.env).filter(([name]) => /\bmatrix\./.test(String(leg.env[name])));
  return own.length > 0 ? { ...written, env: { ...Object.fromEntries(own), ...asFields(written.env) } } : written;
}

function setUpIn(step: Step, leg: ReadLeg): Fields[] {
  const { source, written, parts, contexts, directory } = step;
  // The config file is read from the top of the workspace, so that is where the repository goes.
  if (step.uses?.startsWith('actions/checkout') && step.with.path && !step.with.repository) return [CHECKOUT];
  const around = directory === '.' || !written.run ? {} : { 'working-directory': directory };
  if (runsTests(step)) {
    const before = parts
      .slice(
        0,
        parts.findIndex(({ runner }) => runner),
      )
      .filter(({ onlyLints, text }) => !onlyLints && !text.includes(UNKNOWN));
    return groupBy(before, ({ project }) => project.directory).map((group) => {
      const folder = group[0].project.directory;
      const env = Object.keys(step.env).length > 0 ? group[0].env : undefined;
      return { run: scriptOf(group), 'working-directory': folder === '.' ? undefined : folder, env };
    });
  }
  if (
    step.unread ||
    IS_NO_SET_UP.test(step.uses ?? '') ||
    /^(run )?lint/i.test(String(source.name)) ||
    (parts.length > 0 && parts.every(({ onlyLints }) => onlyLints))
  )
    return [];
  const isTakenApart = leg.steps.some((other) => other.source === source && runsTests(other));
  return [
    isTakenApart || source === written
      ? withOwnValues({ ...asWritten(written, contexts), ...around }, step, leg)
      : asWritten(source, leg.contexts),
  ];
}

/** The lines of a step, if each is a command by itself. */
function linesIn({ run }: Fields): string[] {
  const [lines, parts] = [
    String(run ?? '')
      .trim()
      .split('\n'),
    partsOf(String(run ?? '')),
  ];
  return parts.every(({ text, setsUp }) => !setsUp && !text.includes('\n')) && parts.length > 0 ? lines : [];
}

const keyOfLine = (step: Fields, line: unknown): string =>
  JSON.stringify([step['working-directory'], line, namedIn(line, step.env)]);

/** Two jobs have each done the same on a machine of their own, and `mkdir data` fails the second time. */
function withoutLines(done: ReadonlySet<string>, step: Fields): Fields[] {
  const fresh = linesIn(step).filter((line) => !done.has(keyOfLine(step, line)));
  if (fresh.length === linesIn(step).length) return [step];
  return fresh.length > 0 ? [{ ...step, run: fresh.join('\n') }] : [];
}

export function setUpOf(legs: readonly ReadLeg[]): Fields {
  const done = new Set<string>();
  const steps = legs.flatMap((leg) => {
    const own = leg.steps.slice(0, leg.steps.findLastIndex(runsTests) + 1).flatMap((step) => setUpIn(step, leg));
    const fresh = own.flatMap((step) => withoutLines(done, step));
    for (const step of own) for (const line of linesIn(step)) done.add(keyOfLine(step, line));
    return fresh;
  });
  const keyOf = (step: Fields): string => {
    const action = asText(step.uses)?.split('@')[0];
    return action && /setup|toolchain/.test(action)
      ? action
      : JSON.stringify([
          action,
          keyOfLine(step, step.run),
          action?.startsWith('./') && step.with,
          asFields(step.with).repository,
          asFields(step.with).path,
        ]);
  };
  const distinct = groupBy(steps, keyOf).map(([step]) => step);
  const merged = (tables: readonly unknown[]): Fields | undefined => {
    const all = Object.assign({}, ...tables);
    return Object.keys(all).length > 0 ? all : undefined;
  };
  const secrets = merged(
    legs.flatMap((leg) =>
      leg.steps.filter(runsTests).map(({ unsettled }) => withMatrixValues(unsettled, leg.contexts)),
    ),
  );
  const ofLegs = (key: string): unknown[] =>
    legs.flatMap(({ source, contexts }) => withMatrixValues(source[key], contexts) ?? []);
  return {
    'runs-on': MACHINES[legs[0]?.system ?? 'Linux'],
    container: ofLegs('container')[0],
    services: merged(ofLegs('services')),
    env: merged(legs.map(({ env, contexts }) => withMatrixValues(env, contexts))),
    steps: [
      ...(distinct.some(({ uses }) => String(uses).startsWith('actions/checkout')) ? [] : [CHECKOUT]),
      ...distinct,
      { uses: ACTION, env: secrets },
    ],
  };
}
