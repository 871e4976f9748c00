import { createRequire } from 'node:module';
import path from 'node:path';
import { announce } from '../../hooks/events.cjs';
import { becomeProgram } from '../../hooks/programs.cjs';
import { outputPath } from '../../hooks/settings.cjs';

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

/** A runner that measures no coverage itself is started again under the project's c8 or nyc. */
export function restartUnderCoverageTool(): void {
  if (process.env.NODE_V8_COVERAGE || process.env.NYC_CONFIG) return;
  const tool = findInProject('c8/bin/c8.js') ?? findInProject('nyc/bin/nyc.js');
  if (!tool) {
    announce({ event: 'coverage-tool-missing', tool: 'c8' });
    return;
  }
  const [rawData, folder] = [outputPath('.raw'), outputPath('.coverage')];
  const flags = ['--reporter=text-summary', `--temp-directory=${rawData}`, `--report-dir=${folder}`];
  becomeProgram(process.execPath, [tool, ...flags, process.execPath, ...process.execArgv, ...process.argv.slice(1)]);
}
