import { mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import { type Ending, NO_OUTPUT } from '../model/execution.js';
import type { Plan, Suite } from '../model/plan.js';
import type { Problem } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { noFindings, type SuiteResult } from '../model/result.js';
import type { Reader } from '../read/reader.js';
import { type Audience, execute } from '../run/execute.js';
import { prepareWorkbench } from '../run/workbench.js';
import type { Host } from './host.js';

/** A script may install or fetch its runner itself, so only for our own commands is that looked at beforehand. */
function notInstalled({ origin, framework, directory }: Suite, repository: Repository): Problem | undefined {
  return origin === 'detected'
    ? frameworkNamed(framework)?.notInstalled?.(new Project(repository, directory))
    : undefined;
}

function notRun(suite: Suite, ending: Ending, problems: Problem[]): SuiteResult {
  const { name, framework, directory } = suite;
  const execution = { ending, durationMs: 0, output: NO_OUTPUT };
  return { name, framework, directory, ran: { suite, execution }, findings: { ...noFindings(), problems } };
}

/** Runs each suite and reads what it left. After one has failed the others still run; after a cancellation they do not. */
export async function runSuites(
  plan: Plan,
  repository: Repository,
  reader: Reader,
  scratch: string,
  host: Host,
): Promise<SuiteResult[]> {
  const { log, redactor, cancelled } = host;
  const around = { installation: host.installation, repository, env: host.env };
  const audience: Audience = {
    redactor,
    cancelled,
    show: (lines) => log.show(lines),
    mask: (secret) => log.mask(secret),
  };
  const results: SuiteResult[] = [];
  for (const [index, suite] of plan.suites.entries()) {
    const missing = notInstalled(suite, repository);
    await reader.noteExistingFiles();
    if (cancelled.aborted || missing) {
      results.push(
        missing
          ? notRun(suite, { kind: 'not-started', cause: missing.message }, [missing])
          : notRun(suite, { kind: 'cancelled' }, []),
      );
      continue;
    }
    log.show([`▶ ${suite.name}: ${suite.command}`]);
    const folder = path.join(scratch, String(index));
    mkdirSync(folder);
    const bench = prepareWorkbench(folder, suite, plan.selection, around);
    const startedAt = statSync(folder).mtimeMs;
    const execution = await execute(suite, bench, around, audience);
    const findings = await reader.readSuite(suite, plan.selection, {
      ...bench,
      execution,
      startedAt,
      isLast: suite === plan.suites.at(-1),
    });
    // A script may turn out to call another runner than reading it showed.
    const framework = findings.runners.includes(suite.framework)
      ? suite.framework
      : (findings.runners[0] ?? suite.framework);
    results.push({ name: suite.name, framework, directory: suite.directory, ran: { suite, execution }, findings });
  }
  return results;
}
