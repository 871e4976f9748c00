import { readCommand } from '../entries/calls.js';
import type { Project } from '../frameworks/project.js';
import type { Candidate, Detection } from '../model/plan.js';

export function fromCommand(command: string, project: Project, chosen: string | undefined): Candidate {
  const { invocations, steps, work } = readCommand(command, project);
  const framework = chosen ?? invocations[0]?.framework ?? 'script';
  const { directory } = project;
  return { framework, directory, command, reason: '`command` is set', origin: 'command', invocations, steps, work };
}

/** A `command` takes the place of all that could be detected. */
export const detectionOf = (command: string, project: Project, chosen: string | undefined): Detection => ({
  candidates: [fromCommand(command, project, chosen)],
  dropped: [],
  foreign: [],
  problems: [],
  checked: [],
});
