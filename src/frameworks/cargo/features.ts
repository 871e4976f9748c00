import path from 'node:path';
import { parseArgs } from 'node:util';
import { followed, splitLine } from '../../entries/steps.js';
import { UNKNOWN } from '../../entries/task.js';
import { decisiveSteps } from '../../entries/workflows.js';
import { callsOf } from '../../support/shell.js';
import { asTexts, dig } from '../../support/values.js';
import { dataOf } from '../parsers.js';
import type { Project } from '../project.js';
import { after, wordsFrom } from '../words.js';

const OPTIONS = {
  features: { type: 'string', short: 'F', multiple: true },
  package: { type: 'string', short: 'p', multiple: true },
  'manifest-path': { type: 'string' },
} as const;

/** The words after `cargo` of each call that the workflows make to run tests, with its folder. */
function testCalls(top: Project): { project: Project; args: string[] }[] {
  return decisiveSteps(top).flatMap(({ run, uses, with: given, directory, env }) => {
    const line = run ?? (uses?.startsWith('actions-rs/cargo') ? `cargo ${given.command} ${given.args ?? ''}` : '');
    return splitLine(line, { project: top.at(directory), env })
      .flatMap(followed)
      .flatMap(({ text, project }) =>
        callsOf(text).flatMap(({ words, entered }) => {
          const args = after(
            words.map((word) => word.replace(/^\$\{?(\w+)\}?$/, (_, name) => env[name] ?? UNKNOWN)),
            'cargo',
          )?.flatMap((word) => (word.startsWith('-') ? word.split(/(?<=^\S+) /) : word));
          const runsTests =
            /^(\+(?!nightly|beta)\S+ )?(test|t|nextest run|llvm-cov(?! (clean|report|show-env))|tarpaulin)( |$)/.test(
              args?.join(' ') ?? '',
            );
          return args && runsTests ? { project: project.at(entered.join('/')), args } : [];
        }),
      );
  });
}

/** Whether `--package` with these names leaves out no package of the crate or workspace. */
function namesAll(crate: Project, given: readonly unknown[]): boolean {
  const globs = asTexts(dig(dataOf(crate, 'Cargo.toml'), 'workspace', 'members'));
  const names = given.map((name) => String(name).replace(/^=|@.*/g, ''));
  const own = [
    crate,
    ...crate.foldersMatching(globs, 'Cargo.toml').map((folder) => crate.at(crate.nameOf(folder))),
  ].flatMap((each) => asTexts([dig(dataOf(each, 'Cargo.toml'), 'package', 'name')]));
  return own.every((name) => names.includes(name)) && names.every((name) => own.includes(name));
}

/**
 * The flags for features of the workflows' step that tests this crate or workspace with the most of them, and the
 * features that only other steps test. Those are not added, as features may exclude each other.
 */
export function featuresOfWorkflows(crate: Project): { flags: string[]; leftOut: string[] } {
  const choices = (crate.upwards().at(-1)?.once(testCalls) ?? []).flatMap(({ project, args }) => {
    const { values } = parseArgs({ args, options: OPTIONS, strict: false });
    const folder = project.path(path.posix.dirname(String(values['manifest-path'] ?? 'Cargo.toml')));
    const features = [values.features ?? []].flat().flatMap((list) => String(list).match(/[^\s,]+/g) ?? []);
    if (folder !== crate.directory || features.some((name) => /[$\u2047]/.test(name))) return [];
    if (values['no-run'] || args.includes('--list')) return [];
    if (values.package && !namesAll(crate, [values.package].flat())) return [];
    const flags = wordsFrom(
      Boolean(values['all-features']) && '--all-features',
      Boolean(values['no-default-features']) && '--no-default-features',
      features.length > 0 && `--features=${features.join()}`,
    );
    const weight = values['all-features'] ? 1000 : features.length - (values['no-default-features'] ? 1000 : 0);
    return { flags, features, weight };
  });
  const [chosen, ...others] = choices.sort((a, b) => b.weight - a.weight);
  if (!chosen) return { flags: [], leftOut: [] };
  const wanted = chosen.flags.includes('--all-features') ? [] : others.flatMap(({ features }) => features);
  const isOn = turnedOn(crate, [
    ...chosen.features,
    ...(chosen.flags.includes('--no-default-features') ? [] : ['default']),
  ]);
  return { flags: chosen.flags, leftOut: [...new Set(wanted)].filter((name) => !isOn.has(name)) };
}

/** These features, and those that they turn on. */
function turnedOn(crate: Project, features: readonly string[]): Set<string> {
  const all = new Set(features);
  for (const name of all) for (const next of asTexts(dig(dataOf(crate, 'Cargo.toml'), 'features', name))) all.add(next);
  return all;
}
