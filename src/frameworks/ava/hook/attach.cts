import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Checks } from '../../hooks/checks.cjs';
import { detach } from '../../hooks/settings.cjs';
import { prepareCommand } from '../../javascript/hook/recorder.cjs';
import { attach as attachToApi } from './api.cjs';

export function attach(entry: string): void {
  if (!prepareCommand(['reset-cache', 'debug'], '--watch', '-w')) return;
  detach();
  if (path.basename(path.dirname(entry)) !== 'entrypoints') return;
  // AVA imports this file too, and then waits for its configuration, so ours is done before it runs.
  import(pathToFileURL(path.join(entry, '../../lib/api.js')).href).then(
    (api) => attachToApi(api.default),
    () => new Checks('AVA').missing('`lib/api.js`', 'verdict'),
  );
}
