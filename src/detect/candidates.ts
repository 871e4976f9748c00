import type { Framework, Match } from '../frameworks/framework.js';
import { frameworkNamed } from '../frameworks/index.js';
import { scriptOf } from '../frameworks/javascript/manifest.js';
import { packageManagerOf } from '../frameworks/javascript/package-manager.js';
import type { Project } from '../frameworks/project.js';
import type { Candidate, Dropped } from '../model/plan.js';
import { unique } from '../support/collections.js';
import { shellLine } from '../support/quote.js';
import { clip, oneLine } from '../support/text.js';
import { readCommand, readTestScript } from './calls.js';

/** A candidate, with what is needed to tell whether it runs another one's tests too. */
export interface Found {
  candidate: Candidate;
  /** The other folders whose scripts it calls. */
  visited: string[];
  /** It has been told to leave the suites below it alone. */
  keepsApart?: boolean;
  /** Only a call of its own framework runs its tests. */
  runsBeside?: boolean;
}

export function fromCommand(command: string, project: Project, chosen: string | undefined): Candidate {
  const { invocations, steps } = readCommand(command, project);
  const framework = chosen ?? invocations[0]?.framework ?? 'script';
  return {
    framework,
    directory: project.directory,
    command,
    reason: '`command` is set',
    origin: 'command',
    invocations,
    steps,
  };
}

/** `scripts.test` speaks for the package, unless it runs nothing or another framework is chosen. */
export function fromScript(project: Project, chosen: string | undefined, dropped: Dropped[]): Found | undefined {
  const script = scriptOf(project, 'test');
  if (script === undefined) return undefined;
  const { invocations, doesWork, steps, visited } = readTestScript(project);
  const { directory } = project;
  const used = invocations.length > 0 ? unique(invocations.map((invocation) => invocation.framework)) : ['script'];
  const framework = used.find((id) => id === chosen) ?? used[0] ?? 'script';
  const reason = `scripts.test is \`${clip(oneLine(script), 200)}\``;
  // Choosing the browser tests must not bring the others along.
  const isMixed = used.length > 1 && frameworkNamed(chosen)?.browser !== undefined;
  if (doesWork && (!chosen || (chosen === framework && !isMixed))) {
    const command = shellLine(packageManagerOf(project).test);
    const candidate: Candidate = { framework, directory, command, reason, origin: 'script', invocations, steps };
    return { candidate, visited: visited.filter((folder) => folder !== directory) };
  }
  dropped.push({
    directory,
    framework,
    reason: `${reason}, which ${doesWork ? `does not run ${chosen} alone` : 'runs nothing'}`,
  });
  return undefined;
}

function fromMatch(project: Project, framework: Framework, match: Exclude<Match, { dropped: string }>): Found {
  const { directory } = project;
  const common = { framework: framework.id, directory, reason: match.reason };
  if ('line' in match) {
    const { invocations, steps } = readCommand(match.line, project);
    return { candidate: { ...common, command: match.line, origin: 'script', invocations, steps }, visited: [] };
  }
  const { words, keepsApart, runsBeside, runner = framework.id } = match;
  const args = words.map((_, start) => framework.recognise(words.slice(start))).find(Boolean) ?? [];
  const invocations = [
    { framework: runner, directory, args, env: {}, conditional: framework.results?.comeFromHook?.(project) === false },
  ];
  return {
    candidate: { ...common, command: shellLine(words), origin: 'detected', invocations },
    visited: [],
    keepsApart,
    runsBeside,
  };
}

/** The best of the frameworks of one language, and those that run beside it. */
export function fromFiles(project: Project, rivals: readonly Framework[], dropped: Dropped[]): Found[] {
  const { directory } = project;
  const matches = rivals.flatMap((framework) => {
    const match = framework.detect(project);
    if (match && 'dropped' in match) dropped.push({ directory, framework: framework.id, reason: match.dropped });
    return match && !('dropped' in match)
      ? { ...fromMatch(project, framework, match), strength: match.strength ?? 1 }
      : [];
  });
  const [best, ...others] = matches.sort((a, b) => b.strength - a.strength);
  if (!best) return [];
  for (const { framework, reason } of others.flatMap((other) => (other.runsBeside ? [] : other.candidate)))
    dropped.push({ directory, framework, reason: `${reason}, but ${best.candidate.framework} comes first` });
  return [best, ...others.filter((other) => other.runsBeside)];
}
