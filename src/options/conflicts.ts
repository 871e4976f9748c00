import { isFeatureGate, isNarrowed, type Options } from '../model/options.js';
import { UsageError } from '../model/problem.js';
import { flag } from '../model/value-types.js';
import { givenIn, type Layer } from './layer.js';
import { type NamedOption, OPTIONS } from './table.js';

/** These shape a command that detection makes. */
export const FOR_OUR_COMMAND = ['project', 'target-framework', 'no-build', 'diagnostics'];

const FOR_A_HUNT = ['repeat', 'seed'];
const NOT_FOR_A_HUNT = [
  'retries',
  'rerun',
  'fail-on',
  'guard',
  'shard',
  'coverage-threshold',
  'coverage-files',
  'auto-fix',
];

function rejectAroundHunt({ mode }: Options, given: Layer): void {
  if (mode === 'hunt' && !givenIn(given, 'mode'))
    throw new UsageError(
      '`mode: hunt` in the config file would make every run repeat the tests.',
      'Remove it there. Set it as an input of one job, or run `test-runner hunt`.',
    );
  const misplaced = (mode === 'hunt' ? NOT_FOR_A_HUNT : FOR_A_HUNT).find((name) => givenIn(given, name));
  if (misplaced)
    throw new UsageError(
      `\`${misplaced}\` has no effect ${mode === 'hunt' ? 'on a hunt' : 'outside of a hunt'}.`,
      mode === 'hunt' ? 'Remove it.' : 'Remove it, or use `mode: hunt` or `test-runner hunt`.',
    );
}

/** An option that would be passed over is refused, since its user counts on it. */
export function rejectConflicts(options: Options, given: Layer): void {
  const isMisplaced = ({ name, runsTests, reporter, contextDefault }: NamedOption): boolean | undefined =>
    options.mode === 'merge'
      ? !reporter && !contextDefault && name !== 'mode' && name !== 'working-directory'
      : reporter === 'only' || (options.mode === 'report' && runsTests);
  const misplaced = OPTIONS.find((option) => isMisplaced(option) && givenIn(given, option.name));
  if (misplaced) {
    const runsNothing = options.mode === 'report' || options.mode === 'merge';
    throw new UsageError(
      `\`${misplaced.name}\` has no effect in ${options.mode} mode${runsNothing ? ', which runs nothing' : ''}.`,
      `Remove \`${misplaced.name}\`, or ${misplaced.reporter ? 'give it to the report action or `test-runner merge`' : 'run the tests with another mode'}.`,
    );
  }
  rejectAroundHunt(options, given);
  if (given.values.outcome?.trim() === '')
    throw new UsageError(
      '`outcome` is empty, so test-runner cannot tell how the test step ended.',
      'Check the id of the step in `steps.<id>.outcome`, or remove `outcome`.',
    );
  if (options.expect && (options.mode !== 'targeted' || options.shard))
    throw new UsageError(
      '`expect` works only on chosen test files (`mode: targeted`), without `shard`.',
      'Remove `mode` and `shard`. Name the test file in `files`; without it, the one that changed last is run.',
    );
  if (givenIn(given, 'guard') && options.guard.length > 0 && (isNarrowed(options) || options.expect))
    throw new UsageError(
      '`guard` needs a run of all tests, but this run selects only some.',
      'Remove `guard`, or the option that selects tests, such as `files`, `filter` or `tag`.',
    );
  if (options.expect && options.failOn === 'new')
    throw new UsageError(
      '`expect` and `fail-on: new` cannot be combined, since both say which tests may fail.',
      'Remove `fail-on`.',
    );
  if (isFeatureGate(options) && (options.mode !== 'full-suite' || options.shard))
    throw new UsageError(
      '`feature` and `test-types` choose the tests to run, so no other option can.',
      'Remove `mode`, `files`, `expect` and `shard`, or else `feature` and `test-types`.',
    );
  const overruled =
    options.command &&
    FOR_OUR_COMMAND.find((name) => givenIn(given, name) && flag.parse(givenIn(given, name) ?? '') !== false);
  if (overruled)
    throw new UsageError(
      `\`${overruled}\` has no effect on a \`command\`, which runs as it is written.`,
      `Remove one of the two. Arguments for the test framework can go in \`args\`.`,
    );
  if (options.coverage === 'false' && Object.keys(options.coverageThreshold).length > 0) {
    throw new UsageError(
      '`coverage-threshold` cannot be checked while `coverage` is false.',
      'Remove the threshold, or leave `coverage` at `auto`.',
    );
  }
}
