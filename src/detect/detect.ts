import type { Framework } from '../frameworks/framework.js';
import { FRAMEWORKS, frameworkNamed } from '../frameworks/index.js';
import { javascript } from '../frameworks/javascript/ecosystem.js';
import { scriptOf } from '../frameworks/javascript/manifest.js';
import { packageManagerOf } from '../frameworks/javascript/package-manager.js';
import { Project } from '../frameworks/project.js';
import type { Candidate, Detection } from '../model/plan.js';
import { error, type Problem } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { shellLine } from '../support/quote.js';
import { clip, messageOf, oneLine } from '../support/text.js';
import { readCommand, readTestScript } from './calls.js';

export interface Wishes {
  directory: string;
  framework?: string;
  command?: string;
}

function brokenManifest(project: Project): Problem[] {
  try {
    JSON.parse(project.read('package.json') ?? '{}');
    return [];
  } catch (cause) {
    const file = project.path('package.json');
    const message = `${file} is not valid JSON, so its tests cannot be found: ${messageOf(cause)}`;
    return [error('load-error', message, 'Mend the file, or set `command`.', { file })];
  }
}

function fromCommand(command: string, project: Project, wished: string | undefined): Candidate {
  const { invocations } = readCommand(command, project);
  const framework = wished ?? invocations[0]?.framework ?? 'script';
  return {
    framework,
    directory: project.directory,
    command,
    reason: '`command` is set',
    origin: 'command',
    invocations,
  };
}

/** `scripts.test` speaks for the package, unless it runs nothing or another framework is wished for. */
function fromScript(project: Project, wished: string | undefined, found: Detection): Candidate | undefined {
  const script = scriptOf(project, 'test');
  if (script === undefined) return undefined;
  const { invocations, doesWork } = readTestScript(project);
  const { directory } = project;
  const used = invocations.length > 0 ? unique(invocations.map((invocation) => invocation.framework)) : ['script'];
  const framework = used.find((id) => id === wished) ?? used[0] ?? 'script';
  const reason = `scripts.test is \`${clip(oneLine(script), 200)}\``;
  if (doesWork && (!wished || wished === framework)) {
    return {
      framework,
      directory,
      command: shellLine(packageManagerOf(project).test),
      reason,
      origin: 'script',
      invocations,
    };
  }
  found.dropped.push({
    directory,
    framework,
    reason: `${reason}, which ${doesWork ? `does not run ${wished}` : 'runs nothing'}`,
  });
  return undefined;
}

/** The best of the frameworks of one ecosystem. */
function fromFiles(project: Project, rivals: readonly Framework[], found: Detection): Candidate[] {
  const { directory } = project;
  const findings = rivals.flatMap((framework) => {
    const finding = framework.detect(project);
    if (finding && 'dropped' in finding)
      found.dropped.push({ directory, framework: framework.id, reason: finding.dropped });
    return finding && 'words' in finding ? { ...finding, framework } : [];
  });
  const [best, ...others] = findings.sort((a, b) => (b.strength ?? 1) - (a.strength ?? 1));
  if (!best) return [];
  const { framework, words, reason } = best;
  for (const other of others) {
    found.dropped.push({
      directory,
      framework: other.framework.id,
      reason: `${other.reason}, but ${framework.id} comes first`,
    });
  }
  const args = words.map((_, start) => framework.recognise(words.slice(start))).find(Boolean) ?? [];
  const invocation = { framework: framework.id, directory, args, env: {}, conditional: false };
  return [
    {
      framework: framework.id,
      directory,
      command: shellLine(words),
      reason,
      origin: 'detected',
      invocations: [invocation],
    },
  ];
}

/** Finds how a folder is tested. It reads files, and runs none. */
export function detect(repository: Repository, { directory, framework: wished, command }: Wishes): Detection {
  const project = new Project(repository, directory);
  const frameworks = FRAMEWORKS.filter(({ id }) => !wished || id === wished);
  const checked = unique(['package.json', ...frameworks.flatMap(({ evidence }) => evidence)]);
  if (command) return { candidates: [fromCommand(command, project, wished)], dropped: [], problems: [], checked };

  const found: Detection = { candidates: [], dropped: [], problems: brokenManifest(project), checked };
  const script = fromScript(project, wished, found);
  const spokenFor = script
    ? [javascript, ...script.invocations.map(({ framework }) => frameworkNamed(framework)?.ecosystem)]
    : [];
  if (script) found.candidates.push(script);
  for (const ecosystem of unique(frameworks.map((framework) => framework.ecosystem))) {
    const rivals = frameworks.filter((framework) => framework.ecosystem === ecosystem);
    if (!spokenFor.includes(ecosystem)) found.candidates.push(...fromFiles(project, rivals, found));
  }
  return found;
}
