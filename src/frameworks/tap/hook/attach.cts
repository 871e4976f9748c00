import { hasFlag, setArguments, withoutSwitches } from '../../hooks/arguments.cjs';
import { realPath } from '../../hooks/selection.cjs';
import { isPartial, keepsSelectionByChange, settings } from '../../hooks/settings.cjs';

const SUBCOMMAND = /^(help|versions?|debug|repl|replay|node-options|build|report|config|dump-config|plugin|list)$/;

/** tap's own program, if this process is that. */
export const programOf = (): string | undefined =>
  [realPath(process.argv[1] ?? '')].find((file) =>
    /[\\/]tap[\\/](bin[\\/]run\.js|dist[\\/]esm[\\/]run\.mjs)$/.test(file),
  );

/** With `-`, it only formats what another process has run. */
export const runsTests = (words = process.argv.slice(2)): boolean =>
  !SUBCOMMAND.test(words[0] ?? '') && !words.includes('-') && !hasFlag(words, '--version', '--help', '-h');

export function attach(entry: string): void {
  // Before version 18, tap starts itself again under nyc.
  if (!runsTests() || process.env.TEST_RUNNER_TAP) return;
  process.env.TEST_RUNNER_TAP = '1';
  const unwanted = ['--watch', '-w', ...(keepsSelectionByChange ? [] : ['--changed', '-n'])];
  const isOld = entry.endsWith('.js');
  const flags = isOld && isPartial && !settings.shard ? ['--no-check-coverage'] : [];
  setArguments([...withoutSwitches([...process.argv.slice(2), ...settings.args], ...unwanted), ...flags]);
}
