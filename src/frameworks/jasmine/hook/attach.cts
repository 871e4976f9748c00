import { isPartial } from '../../hooks/settings.cjs';
import { prepareCommand } from '../../javascript/hook/recorder.cjs';

/** Only in one process can Jasmine be told which tests to run. */
export function attach(): void {
  prepareCommand(['init', 'examples', 'enumerate', 'help', 'version', '-v'], ...(isPartial ? ['--parallel'] : []));
}
