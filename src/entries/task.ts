import type { Project } from '../frameworks/project.js';

/** Stands in a line for what cannot be worked out without running something. */
export const UNKNOWN = '\u2047';

/** Stands in a line or a variable for the task's own folder, which its commands may have left. */
export const ROOT = '__task_root__';

/** What one call of a tool such as make runs. */
export interface Task {
  project: Project;
  /** Each runs in a shell of its own. */
  lines: { line: string; env: Record<string, string> }[];
}

/** A program that runs the tasks which a project has written down. Its files are read, and never run. */
export interface TaskTool {
  /** If these words call it, what they run. */
  read(words: readonly string[], project: Project): Task | undefined;
  /** The call of the project's test task, and the file that has it. */
  entryIn(project: Project): { words: string[]; file: string } | undefined;
  /** It installs environments of its own, so its commands are run without it. */
  makesEnvironments?: true;
  /** Its commands are lists of words, so their lines are ours. */
  hasNoShell?: true;
  /** Its lines may rely on each other, so they are run only through it. */
  isIndivisible?: true;
}

/** What a test task is called, the likeliest first. */
export const TEST_TASKS = ['test', 'tests'];

/** Tasks that call each other are followed this deep. */
export const DEEPEST = 12;

export const taskWith = (project: Project, lines: readonly string[], env: Record<string, string> = {}): Task => ({
  project,
  lines: lines.map((line) => ({ line, env })),
});

/** A line of a recipe as a shell line. A `-` before it says that it may fail. */
export const withoutMarks = (line: string): string =>
  line.replace(/^([\s@+-]*)(.*)/s, (_, marks: string, rest: string) =>
    marks.includes('-') ? `${rest} || true` : rest,
  );
