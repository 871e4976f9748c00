import { setArguments, withoutSwitches } from '../../hooks/arguments.cjs';
import { detach } from '../../hooks/settings.cjs';

/** A runner that has no hook. It runs once, and a runner that its tests start is not taken for the suite. */
export function attach(): void {
  detach();
  setArguments(withoutSwitches(process.argv.slice(2), '--watch'));
}
