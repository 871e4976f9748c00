// Holds each workflow in the docs against actionlint, and its inputs against this checkout's action.yml files.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const root = path.dirname(import.meta.dirname);
const pages = ['README.md', ...readdirSync(path.join(root, 'docs'), { recursive: true }).map((name) => `docs/${name}`)];

/** A block of steps alone is checked inside the smallest workflow that can hold it. */
function workflowOf(block) {
  if (/^jobs:/m.test(block)) return block;
  if (!/^- (uses|run|id):/.test(block)) return undefined;
  return `on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n${block.replace(/^(?=.)/gm, '      ')}`;
}

let checked = 0;
for (const page of pages.filter((name) => name.endsWith('.md'))) {
  for (const [, block] of readFileSync(path.join(root, page), 'utf8').matchAll(/^```yaml\n([\s\S]*?)^```/gm)) {
    const input = workflowOf(block)?.replace(/org\/test-runner\/?(\w*)@v1/g, './$1');
    if (!input) continue;
    // actionlint looks for local actions in the repository of the file, which has to exist.
    const name = path.join(root, '.github/workflows/ci.yml');
    const { status, stdout, error } = spawnSync('actionlint', ['-stdin-filename', name, '-'], {
      input,
      encoding: 'utf8',
    });
    checked += 1;
    if (status === 0) continue;
    console.error(`In ${page}:\n${error?.message ?? stdout}`);
    process.exitCode = 1;
  }
}
console.log(`${checked} workflows in the docs were checked.`);
