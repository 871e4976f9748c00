import type { Mode } from '../model/options.js';
import { error, type Problem } from '../model/problem.js';
import { GATE_FILE, GATE_VERSION } from '../model/stored.js';
import type { Verdict } from '../record/result.js';
import type { Fields } from '../support/values.js';
import { type Facts, verdictOf } from './facts.js';

const RUN_AGAIN = 'Run `test-runner` to test the files as they are now.';

/** The mode that a run's gate file states. Where flags or inputs have left tests out, it was no full suite. */
export function testedAs({ options: { mode }, plan, inventory }: Facts): Mode {
  const isByCaller = plan?.isNarrowedByFlags || inventory?.some((file) => file.isByCaller);
  return mode === 'full-suite' && isByCaller ? 'targeted' : mode;
}

/** Why a gate file with this front matter does not vouch for the working tree, if it does not. */
function gateProblem(fields: Fields | undefined, treeHash: () => string): Problem | undefined {
  if (fields === undefined) return error('gate-missing', `There is no ${GATE_FILE}.`, RUN_AGAIN);
  const [version, status, mode] = [Number(fields.version), fields.status, fields.mode];
  if (version > GATE_VERSION)
    return error(
      'gate-invalid',
      `${GATE_FILE} has version ${version}, which is newer than this test-runner.`,
      'Upgrade test-runner, or run the tests with this one.',
    );
  if (version !== GATE_VERSION || !status || !mode)
    return error('gate-invalid', `${GATE_FILE} is damaged, or was not written by test-runner.`, RUN_AGAIN);
  if (status !== 'PASS')
    return error(
      'gate-not-passed',
      `${GATE_FILE} says ${status}.`,
      fields.tree === treeHash() ? 'Fix what it lists, and run `test-runner` again.' : RUN_AGAIN,
    );
  if (mode !== 'full-suite')
    return error(
      'gate-not-passed',
      mode === 'targeted'
        ? `${GATE_FILE} comes from a run of only some of the tests.`
        : `${GATE_FILE} comes from \`mode: ${mode}\`, which cannot tell what was tested.`,
      RUN_AGAIN,
    );
  if (fields.tree === 'unknown')
    return error(
      'gate-not-passed',
      `${GATE_FILE} comes from several jobs, which did not all test the whole repository on the same files.`,
      RUN_AGAIN,
    );
  return fields.tree === treeHash()
    ? undefined
    : error('gate-stale', 'Files have changed since the tests passed.', RUN_AGAIN);
}

export function checkGateFile(fields: Fields | undefined, treeHash: () => string): Verdict {
  const problem = gateProblem(fields, treeHash);
  return verdictOf(
    undefined,
    problem ? [problem] : [],
    () => `${GATE_FILE} records a full run that passed, on the files as they are now.`,
  );
}
