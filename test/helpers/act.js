import path from 'node:path';
import { start } from './product.js';
import { filesOf, folderWith, git, ROOT, read, write } from './project.js';

/** All that a workflow gets of this repository: no sources, and no node_modules. */
const published = folderWith({ 'action.yml': read(ROOT, 'action.yml') });
for (const folder of ['dist', 'report']) write(path.join(published, folder), filesOf(path.join(ROOT, folder)));

/** Runs a repository's workflow once for each of `runs`, which share one fake GitHub. See act-in-namespace.js. */
export async function actInTurn(folder, runs) {
  for (const { cwd = folder } of runs) git(cwd, 'config', 'remote.origin.url', 'https://github.com/org/app');
  const inside = [
    process.execPath,
    path.join(ROOT, 'test/helpers/act-in-namespace.js'),
    folderWith(),
    published,
    JSON.stringify(runs),
  ];
  const { stdout, stderr } = await start('unshare', ['--map-root-user', '--net', ...inside], { cwd: folder });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout).map((run) => ({
    ...run,
    log: run.records.map(({ msg }) => msg).join('\n'),
    commands: (name, job) => run.records.filter(({ command, jobID }) => command === name && (!job || jobID === job)),
  }));
}

export const act = async (folder, event) => (await actInTurn(folder, [{ event }]))[0];
