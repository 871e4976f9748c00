import { readScriptNamed } from '../entries/calls.js';
import { callsOfWorkflows } from '../entries/workflow-calls.js';
import type { Framework, Runnable } from '../frameworks/framework.js';
import { frameworkNamed } from '../frameworks/index.js';
import { packageManagerOf, scriptOf } from '../frameworks/javascript/packages.js';
import type { Project } from '../frameworks/project.js';
import type { Candidate, Dropped } from '../model/plan.js';
import { unique } from '../support/collections.js';
import { shellLine } from '../support/quote.js';
import { clip, oneLine } from '../support/text.js';
import { fromCommand } from './command.js';

/** A candidate, with what is needed to tell whether it runs another one's tests too. */
export interface Found extends Pick<Runnable, 'keepsApart' | 'runsBeside'> {
  candidate: Candidate;
  /** The other folders whose scripts it calls. */
  visited?: string[];
  /** It is `scripts.test`, which in a workspace's root speaks for all packages. */
  speaksForMembers?: boolean;
  /** The task that it is one command of. No command of a task stands in for another. */
  task?: string;
}

/** `scripts.test` speaks for the package, unless it runs nothing or another framework is chosen. */
export function fromScript(project: Project, chosen: string | undefined, dropped: Dropped[]): Found | undefined {
  const script = scriptOf(project, 'test');
  if (script === undefined) return undefined;
  const { invocations, doesWork, steps, visited, work } = readScriptNamed('test', project);
  const { directory } = project;
  const used = unique(invocations.map((invocation) => invocation.framework));
  const framework = used.find((id) => id === chosen) ?? used[0] ?? 'script';
  const reason = `scripts.test is \`${clip(oneLine(script), 200)}\``;
  // Choosing the browser tests must not bring the others along.
  const isMixed = used.length > 1 && frameworkNamed(chosen)?.browser !== undefined;
  if (doesWork && (!chosen || (chosen === framework && !isMixed))) {
    const command = packageManagerOf(project).test;
    const candidate: Candidate = { framework, directory, command, reason, origin: 'script', invocations, steps, work };
    return { candidate, visited: visited.filter((folder) => folder !== directory), speaksForMembers: true };
  }
  const flaw = doesWork ? `does not run ${chosen} alone` : 'runs nothing';
  dropped.push({ directory, framework, reason: `${reason}, which ${flaw}` });
  return undefined;
}

function fromMatch(project: Project, framework: Framework, { command, reason, runner, env }: Runnable): Candidate {
  const { directory } = project;
  const common = { framework: framework.id, directory, reason, env };
  if (typeof command === 'string') return { ...fromCommand(command, project, undefined), ...common, origin: 'script' };
  const args = command.map((_, start) => framework.recognise(command.slice(start))).find(Boolean) ?? [];
  const conditional = framework.results?.comeFromHook?.(project) === false;
  const invocations = [{ framework: runner ?? framework.id, directory, args, env: env ?? {}, conditional }];
  return { ...common, command: shellLine(command), origin: 'detected', invocations };
}

/** The best of the frameworks of one language, and those that run beside it. */
export function fromFiles(project: Project, rivals: readonly Framework[], dropped: Dropped[]): Found[] {
  const { directory } = project;
  const matches = rivals.flatMap((framework) => {
    const match = framework.detect(project, () => project.upwards().at(-1)?.once(callsOfWorkflows) ?? []);
    if (!match) return [];
    if ('command' in match)
      return { strength: 1, ...match, framework, candidate: fromMatch(project, framework, match) };
    dropped.push({ directory, framework: framework.id, reason: match.dropped, isOnPurpose: match.isOnPurpose });
    return [];
  });
  const [best, ...others] = matches.sort((a, b) => b.strength - a.strength);
  if (!best) return [];
  for (const { framework, reason } of others.flatMap((other) => (other.runsBeside ? [] : other.candidate)))
    dropped.push({ directory, framework, reason: `${reason}, but ${best.candidate.framework} comes first` });
  const task = best.further?.length ? best.candidate.reason : undefined;
  const further = (best.further ?? []).map((call) => ({ candidate: fromMatch(project, best.framework, call), task }));
  return [{ ...best, task }, ...further, ...others.filter((other) => other.runsBeside)];
}
