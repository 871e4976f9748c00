import { codeOf, lineCounter } from '../../hooks/source-text.cjs';

/** A test that a C or C++ source declares. GoogleTest's are named `Suite.Name`. */
export interface Case {
  name: string;
  line: number;
  isGoogleTest: boolean;
}

const QUOTING =
  /R"(\w*)\([\s\S]*?\)\1"|'\\?"'|"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#[ \t]*define(?:.*\\\r?\n)*.*/gm;
const CASE =
  /^[ \t]*(?:(?:GTEST_|TYPED_)?TEST(?:_[FP])?\s*\(\s*(\w+)\s*,\s*(\w+)|(?:CATCH_|DOCTEST_)?(SCENARIO|(?:TEMPLATE_)?TEST_CASE)(?:_METHOD|_FIXTURE)?\s*\((?:[^,")]*,)?\s*"((?:[^"\\\n]|\\.)*)")/gm;

/** Those of GoogleTest, Catch2 and doctest. */
export function casesIn(source: string): Case[] {
  const code = codeOf(source, QUOTING);
  const lineAt = lineCounter(code);
  return [...code.matchAll(CASE)].map(({ 1: suite, 2: name, 3: macro, 4: title = '', index }) => ({
    name: suite ? `${suite}.${name}` : `${macro === 'SCENARIO' ? 'Scenario: ' : ''}${title.replace(/\\(.)/g, '$1')}`,
    line: lineAt(index),
    isGoogleTest: suite !== undefined,
  }));
}

/** `Small/Sum.Adds/1` and `Sum/0.Adds` are both declared as `Sum.Adds`. */
export function declaredName(name: string): string {
  const [suite = '', test = ''] = name.split(/\.(.*)/s);
  return `${suite.replace(/\/\d+$/, '').replace(/.*\//, '')}.${test.replace(/[/<].*/s, '')}`;
}
