import type { Suite } from '../../model/plan.js';
import type { Repository } from '../../model/repository.js';
import { codeOf, QUOTING_AS_IN_C } from '../declared.js';

const TYPE = /^(?:@\S+ +)*(?:(?:public|internal|private(?:\[\w+\])?|open|final|case) +)*(?:class|object) +(\w+)/gm;

/** The full names of the classes at the top of a source file. In Kotlin and Scala, its path says nothing of them. */
function classesIn(source: string): string[] {
  const code = codeOf(source, QUOTING_AS_IN_C);
  const packages = [...code.matchAll(/^package +(?!object\b)([\w.`]+)/gm)].map(([, name = '']) =>
    name.replaceAll('`', ''),
  );
  return [...code.matchAll(TYPE)].map(([, name]) => [...packages, name].join('.'));
}

export const classesOf = (repository: Repository, files: readonly string[]): string[] =>
  files.flatMap((file) => classesIn(repository.read(file) ?? ''));

/** For a runner that picks classes by name. One with a namesake in this shard is not among them. */
export function classesOfOtherShards({ split }: Suite, repository: Repository, unitOf: (file: string) => string) {
  if (!split) return [];
  const ownedBy = (holds: (owner: number) => boolean): string[] =>
    repository
      .files()
      .filter((file) => /test/i.test(file) && unitOf(file) in split.owners && holds(split.owners[unitOf(file)] ?? 0));
  const ours = new Set(
    classesOf(
      repository,
      ownedBy((owner) => owner === split.index),
    ),
  );
  return classesOf(
    repository,
    ownedBy((owner) => owner !== split.index),
  ).filter((name) => !ours.has(name));
}
