import { error, type Problem } from '../model/problem.js';
import { GATE_FILE, GATE_VERSION } from '../model/stored.js';

const RUN_AGAIN = 'Run `test-runner` to test the files as they are now.';

function frontMatter(text: string): Map<string, string> {
  const block = /^---\r?\n([\s\S]*?)\r?\n---\r?\n/.exec(text)?.[1] ?? '';
  return new Map([...block.matchAll(/^(\w+): *"?(.*?)"?\s*$/gm)].map(([, key = '', value = '']) => [key, value]));
}

/** Why a gate file does not vouch for the working tree, if it does not. */
export function checkGateFile(text: string | undefined, treeHash: () => string): Problem | undefined {
  if (text === undefined) return error('gate-missing', `There is no ${GATE_FILE}.`, RUN_AGAIN);
  const fields = frontMatter(text);
  const [version, status, mode] = [Number(fields.get('version')), fields.get('status'), fields.get('mode')];
  if (version > GATE_VERSION)
    return error(
      'gate-invalid',
      `${GATE_FILE} has version ${version}, which is newer than this test-runner.`,
      'Upgrade test-runner, or run the tests with this one.',
    );
  if (version !== GATE_VERSION || !status || !mode)
    return error('gate-invalid', `${GATE_FILE} is damaged, or was not written by test-runner.`, RUN_AGAIN);
  if (status !== 'PASS')
    return error('gate-not-passed', `${GATE_FILE} says ${status}.`, 'Fix what it lists, and run `test-runner` again.');
  if (mode !== 'full-suite')
    return error(
      'gate-not-passed',
      mode === 'targeted'
        ? `${GATE_FILE} comes from a run of only some of the tests.`
        : `${GATE_FILE} comes from \`mode: ${mode}\`, which cannot tell what was tested.`,
      RUN_AGAIN,
    );
  if (fields.get('tree') === 'unknown')
    return error(
      'gate-not-passed',
      `${GATE_FILE} comes from jobs that each tested a part, or that ran on different files.`,
      RUN_AGAIN,
    );
  return fields.get('tree') === treeHash()
    ? undefined
    : error('gate-stale', 'Files have changed since the tests passed.', RUN_AGAIN);
}
