import type { WorkflowCall } from '../frameworks/framework.js';
import type { Project } from '../frameworks/project.js';
import { callsOf } from '../support/shell.js';
import { asFields } from '../support/values.js';
import { followed, splitLine } from './steps.js';
import { UNKNOWN } from './task.js';
import { decisiveSteps, WORKSPACE } from './workflows.js';

/** Each call that the steps which decide on a pull request come to, through any task. */
export function callsOfWorkflows(top: Project): WorkflowCall[] {
  return decisiveSteps(top).flatMap(({ run, uses, with: given, directory, env, written, hasServices }) => {
    const own = Object.entries(env).flatMap(([name, value]) =>
      name in asFields(written.env) && !(name in process.env)
        ? [[name, value.replaceAll(WORKSPACE, () => top.absolute('.'))]]
        : [],
    );
    const line = run ?? (uses?.startsWith('actions-rs/cargo') ? `cargo ${given.command} ${given.args ?? ''}` : '');
    return splitLine(line, { project: top.at(directory), env })
      .flatMap(followed)
      .flatMap(({ text, project }) =>
        callsOf(text).map(({ words, entered }) => ({
          words: words.map((word) => word.replace(/^\$\{?(\w+)\}?$/, (_, name) => env[name] ?? UNKNOWN)),
          project: project.at(entered.join('/')),
          env: Object.fromEntries(own),
          hasServices,
        })),
      );
  });
}
