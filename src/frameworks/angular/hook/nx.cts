import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { Checks } from '../../hooks/checks.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { selectsFiles, settings } from '../../hooks/settings.cjs';
import { attachToBuilder } from './attach.cjs';

/** What Nx sends to the process that it has forked for a task. */
interface Task {
  targetDescription?: { project: string; target: string };
  overrides: Record<string, unknown>;
  taskGraph?: { tasks: Record<string, { target: { project: string }; projectRoot?: string }> };
}

function settingsIn(file: string): Record<string, Record<string, object> | undefined> {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return {};
  }
}

/** `args`, in which a value follows its flag after `=`. */
function extraOptions(): Record<string, unknown> {
  const { values } = parseArgs({ args: settings.args, strict: false });
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => (name.startsWith('no-') ? [name.slice(3), false] : [name, value])),
  );
}

function adjust(message: Task): void {
  const { targetDescription, overrides, taskGraph } = message;
  const { project, target = '' } = targetDescription ?? {};
  const task = Object.values(taskGraph?.tasks ?? {}).find((each) => each.target.project === project);
  const root = process.env.NX_WORKSPACE_ROOT ?? process.cwd();
  const folder = path.resolve(root, task?.projectRoot ?? '.');
  const { targets, architect } = settingsIn(path.join(folder, 'project.json'));
  const { targetDefaults } = settingsIn(path.join(root, 'nx.json'));
  const config = JSON.stringify({ ...targetDefaults?.[target], ...(targets ?? architect)?.[target] });
  if (!/:(unit-test|karma)"/.test(config) || !new Checks('Nx').has(message, 'overrides', 'verdict')) return;
  Object.assign(overrides, extraOptions(), { watch: false });
  const additions = attachToBuilder(config, [overrides.reporters ?? []].flat().map(String), root, folder);
  Object.assign(overrides, additions);
  // Without files of its own to include, Karma would run them all.
  if (selectsFiles && !('reporters' in additions || 'include' in additions)) {
    new EventStream('angular').end();
    process.exit(0);
  }
}

/** This listener comes before Nx's own, and changes the task's options in place. */
export const attach = () => process.on('message', adjust);
