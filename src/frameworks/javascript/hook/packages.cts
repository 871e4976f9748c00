import { createRequire } from 'node:module';
import path from 'node:path';
import { announce } from '../../hooks/events.cjs';

/** Where a module is, as seen from the project that is being tested. */
export function findInProject(request: string): string | undefined {
  try {
    return createRequire(path.join(process.cwd(), 'package.json')).resolve(request);
  } catch {
    return undefined;
  }
}

/** Those of these coverage packages that the project has. If it has none, the first is announced as missing. */
export function coverageTools(...tools: [string, ...string[]]): string[] {
  const found = tools.filter((tool) => findInProject(`${tool}/package.json`));
  if (found.length === 0) announce({ event: 'coverage-tool-missing', tool: tools[0] });
  return found;
}
