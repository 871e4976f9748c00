import path from 'node:path';
import { FRAMEWORKS } from '../frameworks/index.js';
import { scriptOf } from '../frameworks/javascript/packages.js';
import { scriptCalls, stopsAtFailure } from '../frameworks/javascript/script-calls.js';
import type { Project } from '../frameworks/project.js';
import { rakeCalls } from '../frameworks/ruby/rake.js';
import { programName } from '../frameworks/words.js';
import type { Invocation, Work } from '../model/plan.js';
import { callsOf } from '../support/shell.js';
import type { Step } from './steps.js';

/** What reading a shell line shows. */
export interface Reading {
  invocations: Invocation[];
  /** False for a line that only prints or exits. */
  doesWork: boolean;
  /** As `Candidate.steps`. */
  steps: string;
  /** The folders whose scripts it calls, and those scripts, each as `folder/name`. */
  visited: string[];
  scripts: string[];
  work: Work[];
}

interface Context {
  project: Project;
  env: Record<string, string>;
  conditional: boolean;
  isDiscarded: boolean;
  /** The scripts being followed, to stop at one that calls itself. */
  trail: readonly string[];
}

const IDLE = ['echo', 'printf', 'exit', 'true', 'false', ':', 'rem'];

/** Programs that run the command which follows their own flags. */
const LAUNCHERS = new Set([
  ...['env', 'cross-env', 'dotenv', 'dotenvx', 'env-cmd', 'exec', 'time', 'timeout', 'nice', 'xvfb-run'],
  ...['npx', 'pnpx', 'bunx', 'npm', 'pnpm', 'yarn', 'bun', 'corepack', 'node', 'tsx', 'c8', 'nyc'],
  ...['uv', 'uvx', 'poetry', 'pipenv', 'pdm', 'hatch', 'bundle', 'fvm'],
]);
const MANAGES_PACKAGES = /^(install|i|ci|add|remove|uninstall|update|upgrade|why|ls|list|view|info|link)$/;

/** These run steps that are not read. */
const SEQUENCES = /^(g?make|just|task|tox|nox|rake|composer|gulp|grunt|sh|bash|pwsh|powershell)$|\.(sh|bash|ps1)$/;

const NOTHING: Reading = { invocations: [], doesWork: false, steps: '', visited: [], scripts: [], work: [] };
const UNKNOWN: Reading = { ...NOTHING, doesWork: true, steps: 'w' };

export const together = (readings: readonly Reading[]): Reading => ({
  invocations: readings.flatMap((reading) => reading.invocations),
  doesWork: readings.some((reading) => reading.doesWork),
  steps: readings.map((reading) => reading.steps).join(''),
  visited: readings.flatMap((reading) => reading.visited),
  scripts: readings.flatMap((reading) => reading.scripts),
  work: readings.flatMap((reading) => reading.work),
});

function readLine(line: string, context: Context, appended: readonly string[] = []): Reading {
  // A `command` runs in a strict shell, and a script in a plain one. A line that looks at `$?` may pass the code on.
  const isStrict = context.trail.length === 0;
  const lost = {
    fallback: true,
    pipe: !isStrict && !line.includes('pipefail'),
    sequence: line.includes('set +e') || (!isStrict && !/\bset -\w*e/.test(line)),
  };
  const readings = callsOf(line).map(({ words, entered, env, conditional, discardedBy }, index, calls) =>
    readWords(index === calls.length - 1 ? [...words, ...appended] : words, {
      ...context,
      project: entered.length > 0 ? context.project.at(path.posix.join(...entered)) : context.project,
      env: { ...context.env, ...env },
      conditional: context.conditional || conditional,
      isDiscarded:
        context.isDiscarded ||
        (discardedBy !== undefined && lost[discardedBy] && !/\$\?|PIPESTATUS|\bexit [1-9$]/.test(line)),
    }),
  );
  return together(readings);
}

function readScript(name: string, context: Context, appended: readonly string[] = []): Reading {
  const key = `${context.project.directory}\0${name}`;
  if (context.trail.includes(key)) return NOTHING;
  const inner = { ...context, trail: [...context.trail, key] };
  // Not every package manager runs the scripts before and after.
  const around = (prefix: string): Reading => ({
    ...readLine(scriptOf(context.project, prefix + name) ?? '', { ...inner, conditional: true }),
    doesWork: false,
    work: [],
  });
  const line = scriptOf(context.project, name);
  if (line === undefined) return UNKNOWN;
  const visit = { ...NOTHING, visited: [context.project.directory], scripts: [context.project.path(name)] };
  return together([visit, around('pre'), readLine(line, inner, appended), around('post')]);
}

function readLaunched(words: readonly string[], context: Context): Reading | undefined {
  const env = { ...context.env };
  for (let start = 1; start < words.length; start++) {
    const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(words[start] ?? '') ?? [];
    if (name) env[name] = value;
    // `tap` is also the name of a format.
    const isFormat = words[start] === 'tap' && /^(-[rRf]|--\S*(report|format)[\w-]*)$/.test(words[start - 1] ?? '');
    const reading =
      name || isFormat || words[start]?.startsWith('-') ? UNKNOWN : readWords(words.slice(start), { ...context, env });
    if (reading.visited.length > 0 || (reading.doesWork && reading.steps !== UNKNOWN.steps)) return reading;
    // Once a second launcher has looked at the rest, there is nothing more to find in it.
    if (LAUNCHERS.has(programName(words[start]))) break;
  }
  return undefined;
}

function readWords(words: readonly string[], context: Context): Reading {
  const program = programName(words[0]);
  const { project, env, conditional } = context;
  const { directory } = project;
  if (IDLE.includes(program)) return NOTHING;
  if (words.some((word) => word === '--version' || word === '--help')) return UNKNOWN;
  for (const framework of FRAMEWORKS) {
    const args = framework.recognise(words, project);
    if (!args) continue;
    const isHeard = framework.results?.comeFromHook?.(project) !== false;
    const call = { framework: framework.id, directory, args, env, conditional: conditional || !isHeard };
    return { ...UNKNOWN, invocations: [call], steps: 'r' };
  }
  const readings = [...scriptCalls(words, project), ...rakeCalls(words, project)].map((call) => {
    const inner = { ...context, project: call.project, conditional: conditional || call.conditional === true };
    return 'line' in call ? readLine(call.line, inner) : readScript(call.name, inner, call.args);
  });
  if (readings.length > 0) {
    const all = together(readings);
    // Where the others carry on after one has failed, each may be the last.
    const hidesWork = !stopsAtFailure(words) && readings.some(({ steps }) => steps.endsWith('w'));
    return hidesWork && readings.length > 1 ? { ...all, steps: `${all.steps}w` } : all;
  }
  const paths = words.map((word) => project.path(word));
  const unknown = { ...UNKNOWN, work: [{ words: [...words], paths, isDiscarded: context.isDiscarded }] };
  if (SEQUENCES.test(program)) return { ...unknown, steps: 'ww' };
  const isLauncher = LAUNCHERS.has(program) && !MANAGES_PACKAGES.test(words[1] ?? '');
  return (isLauncher && readLaunched(words, context)) || unknown;
}

const topLevel = (project: Project): Context => ({
  project,
  env: {},
  conditional: false,
  isDiscarded: false,
  trail: [],
});

/** Follows a shell line through the scripts and launchers that it calls, to the test runners at their end. */
export const readCommand = (line: string, project: Project, env: Record<string, string> = {}): Reading =>
  readLine(line, { ...topLevel(project), env });

export const readScriptNamed = (name: string, project: Project): Reading => readScript(name, topLevel(project));

/** A task's own tool has the last word on whether a step runs. It starts a plain shell, and a script sets up its own. */
export function readStep({ text, project, env, tools, isFollowed }: Step): Reading {
  const isPlain = tools.length > 0 && !tools.some(({ isIndivisible }) => isIndivisible);
  const trail = isPlain ? ['task'] : [];
  return readLine(text, { project, env, conditional: true, isDiscarded: isPlain && isFollowed === true, trail });
}
