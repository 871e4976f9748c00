import { createRequire } from 'node:module';
import path from 'node:path';

/** Where a module is, as seen from the project that is being tested. */
export function findInProject(request: string): string | undefined {
  try {
    return createRequire(path.join(process.cwd(), 'package.json')).resolve(request);
  } catch {
    return undefined;
  }
}
