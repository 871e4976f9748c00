import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { Candidate } from '../model/plan.js';
import type { Repository } from '../model/repository.js';
import { dig, tryJson } from '../support/values.js';

const NAME = String.raw`(?<![\w-])(?:--?)?(?:bail|fail[-_]?fast|exitfirst|maxfail|max(?:imum)?-?fail(?:ures|ed-tests)?|stop-?on-?(?:fail(?:ure)?|error|defect))\b`;
const SETTING = new RegExp(String.raw`${NAME}(?!["']?\s*[:=]\s*["']?(?:false|0)\b)`, 'i');
/** In a configuration these mean anything, and there the hooks have the last word. */
const SHORT_FLAG = /(?:^|\s)-(?:[vqs]*x[vqs]*|b)(?=\s|$)/;
const CONFIG =
  /^(package\.json|(vite|vitest|jest|playwright)\.config\..*|\.mocharc\..*|bunfig\.toml|\.?pytest\.(ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini|\.rspec|phpunit\..*|build\.gradle.*|xunit\.runner\.json)$/;

/** A flag or a setting with which a failure keeps later tests from running. A configuration is a program, so its text decides. */
export function bailOf(
  { invocations }: Candidate,
  args: readonly string[],
  repository: Repository,
): string | undefined {
  for (const invocation of invocations) {
    const project = new Project(repository, invocation.directory);
    const words = [...invocation.args, ...args];
    const own = frameworkNamed(invocation.framework)?.explains?.stopsEarly?.(words, project);
    const line = [...words, ...Object.values(invocation.env)].join(' ');
    const given = (SETTING.exec(line) ?? SHORT_FLAG.exec(line))?.[0];
    if (own ?? given) return own ?? `${invocation.framework} is given ${given?.trim()}`;
    // Of a manifest, only the runner's own section counts: its scripts have been read already.
    const textOf = (file: string): string =>
      file === 'package.json'
        ? JSON.stringify(dig(tryJson(project.read(file) ?? ''), invocation.framework) ?? '')
        : (project.read(file) ?? '');
    const file = [...project.files().filter((each) => CONFIG.test(each)), 'spec/spec_helper.rb'].find((each) =>
      SETTING.test(textOf(each).replace(/^\s*(#|\/\/).*/gm, '')),
    );
    if (file) return `${project.path(file)} tells it to stop at a failure`;
  }
  return undefined;
}
