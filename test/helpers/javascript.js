import { install } from './project.js';

const BODIES = {
  pass: '',
  fail: 'assert.strictEqual(4, 5);',
  hang: 'await new Promise((done) => setTimeout(done, 100_000));',
  exit: 'process.exit(0);',
  mark: 'fs.appendFileSync("out.txt", NAME);',
};
const IMPORTS = "import assert from 'node:assert'; import fs from 'node:fs';";
const REQUIRES = "const assert = require('node:assert'), fs = require('node:fs');";

export function javascriptSource(header, declare = 'test') {
  return (tests) => {
    const declared = tests.map(({ name, does, tag }) => {
      return `${declare}('${name}${tag ? ` @${tag}` : ''}', async () => { ${BODIES[does].replace('NAME', `'${name}'`)} });`;
    });
    return [`${header}`, "describe('group', () => {", ...declared, '});\n'].join('\n');
  };
}

const common = (line, says = 'SyntaxError') => ({
  failsAt: { file: 'test/math.test.js', line },
  path: (name) => `test/${name}.test.js`,
  broken: { source: '// one\nconst = 2;\n', line: 2, says },
  covered: 'src/math.js',
});
const installing =
  (name, from) =>
  (folder, more = []) =>
    install(install(folder, [name], from), more);
/** The frameworks' own limits would end a hang before ours does. */
const withScript = (test, type) => ({ 'package.json': { type, scripts: { test } } });

/** The four JavaScript frameworks, as `frameworkContract` takes them. `from` is where they are installed. */
export const JAVASCRIPT = {
  vitest: (from) => ({
    ...common(15, 'Compilation error'),
    id: 'vitest',
    source: javascriptSource(`${IMPORTS} import { describe, test } from 'vitest';`),
    base: withScript('vitest run --testTimeout 200000', 'module'),
    setUp: installing('vitest', from),
    coverageTools: ['@vitest/coverage-v8'],
  }),
  jest: (from) => ({
    ...common(14),
    id: 'jest',
    source: javascriptSource(REQUIRES),
    base: withScript('jest --testTimeout 200000'),
    setUp: installing('jest', from),
  }),
  mocha: (from) => ({
    ...common(15),
    id: 'mocha',
    source: javascriptSource(REQUIRES, 'it'),
    base: withScript('mocha --timeout 200000'),
    setUp: installing('mocha', from),
    coverageTools: ['c8'],
  }),
  'node-test': () => ({
    ...common(16),
    id: 'node-test',
    source: javascriptSource(`${IMPORTS} import { describe, test } from 'node:test';`),
  }),
};
