import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { ask } from '../../hooks/programs.cjs';
import type { Registered } from '../../native/hook/registered.cjs';
import { Sources } from '../../native/hook/sources.cjs';

interface Listed {
  name: string;
  command?: string[];
  backtrace?: number;
  properties?: { name: string; value: unknown }[];
}

interface Listing {
  tests: Listed[];
  backtraceGraph: { files: string[]; nodes: { file: number; line?: number; parent?: number }[] };
}

export type CtestTest = Registered & { isJudgedOtherwise: boolean };

/** The outermost call that has registered a test, which is the one in a CMakeLists.txt and not in its helper. */
function originOf({ backtraceGraph: { files, nodes } }: Listing, backtrace: number | undefined): Registered['origin'] {
  let origin = {};
  for (let node = nodes[backtrace ?? -1]; node; node = nodes[node.parent ?? -1])
    if (node.line) origin = { file: files[node.file], line: node.line };
  return origin;
}

/** The tests that a call with these words would run. Undefined if CTest does not say. */
export function listTests(words: readonly string[], buildFolder: string): CtestTest[] | undefined {
  const plain = withoutSwitches(
    withoutOptions(words, '-O', '--output-log', '--output-junit', '-T', '--test-action'),
    '-VV',
    '--extra-verbose',
    '--debug',
  );
  const text = ask('ctest', [...plain, '--show-only=json-v1']) ?? '';
  const json = /^\{$[\s\S]*^\}/m.exec(text.replaceAll('\r', ''))?.[0];
  if (!json) return undefined;
  const listing: Listing = JSON.parse(json);
  const sources = new Sources(buildFolder);
  return listing.tests.map(({ name, command = [], backtrace, properties = [] }) => {
    const property = (wanted: string): unknown => properties.find((each) => each.name === wanted)?.value;
    return {
      name,
      titles: [name],
      command,
      tags: [property('LABELS') ?? []].flat().map(String),
      sources: sources.of(command),
      origin: originOf(listing, backtrace),
      isJudgedOtherwise: Boolean(property('WILL_FAIL') ?? property('PASS_REGULAR_EXPRESSION')),
    };
  });
}

/** The CMakeLists.txt of each folder whose tests CTest reaches from this one. */
export function reachedFrom(buildFolder: string): string[] {
  const file = path.join(buildFolder, 'CTestTestfile.cmake');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const source = /^(?:add_test|include)\(/m.test(text) ? /^# Source directory: (.*?)\r?$/m.exec(text)?.[1] : undefined;
  const below = [...text.matchAll(/^subdirs\("?(.*?)"?\)/gm)].map(([, name = '']) => path.resolve(buildFolder, name));
  return [...(source ? [path.join(source, 'CMakeLists.txt')] : []), ...below.flatMap(reachedFrom)];
}
