import { readCommand } from '../../entries/calls.js';
import { manifestOf, scriptOf } from '../../frameworks/javascript/packages.js';
import { scriptCalls } from '../../frameworks/javascript/script-calls.js';
import { Project } from '../../frameworks/project.js';
import { programName } from '../../frameworks/words.js';
import { waitsOnlyFor } from '../../judge/policies/excuses.js';
import type { Options } from '../../model/options.js';
import type { Suite } from '../../model/plan.js';
import type { Repository } from '../../model/repository.js';
import type { RunRecord } from '../../record/record.js';
import type { Rest } from '../../run/suites.js';
import { shellLine } from '../../support/quote.js';
import { callsOf } from '../../support/shell.js';

const usesModernYarn = (project: Project): boolean =>
  project
    .upwards()
    .some((folder) => folder.has('.yarnrc.yml') || /^yarn@(?!1\.)/.test(String(manifestOf(folder).packageManager)));

/** The `posttest` step that a failure has kept from running, if nothing else stands against excusing that failure. */
export function restOf(suite: Suite, record: RunRecord, options: Options, repository: Repository): Rest | undefined {
  if (record.failures.length === 0 || !suite.steps?.endsWith('w')) return undefined;
  const project = new Project(repository, suite.directory);
  const [call, ...otherCalls] = callsOf(suite.command);
  if (!call || otherCalls.length + call.entered.length > 0) return undefined;
  const [script, ...otherScripts] = scriptCalls(call.words, project);
  const manager = programName(call.words[0]);
  const isOwnScript =
    script && 'name' in script && otherScripts.length === 0 && script.project.directory === suite.directory;
  if (!isOwnScript || !/^(npm|pnpm|yarn|bun)$/.test(manager) || !scriptOf(project, `post${script.name}`))
    return undefined;

  const command = shellLine([manager, 'run', `post${script.name}`]);
  const { steps, invocations } = readCommand(command, project);
  const before = suite.steps.slice(0, suite.steps.length - steps.length);
  // A runner in it would need its hook, and a record.
  if (invocations.length > 0 || !suite.steps.endsWith(steps) || !waitsOnlyFor(record, before, options))
    return undefined;
  return { command: manager === 'yarn' && usesModernYarn(project) ? undefined : command, env: call.env, before };
}
