// The feature gate and `fix`, told on a real framework.
import { describe, test } from 'vitest';
import { cli } from './product.js';
import { git, read, repositoryWith } from './project.js';

const CONFIG = {
  types: ['unit', 'api'].map((name) => ({
    name,
    paths: [`tests/{feature}/${name}`],
    expected: [`the ${name} test of {feature}`],
  })),
};
const READ_INPUT = "const fs = require('fs'), input = JSON.parse(fs.readFileSync(0));";

/**
 * @param {object} framework
 * @param {(name: string) => string} framework.file the name of a test file
 * @param {Record<string, string>} framework.tests a test file each that does `pass`, `skip` and `fail`, and one that uses
 *   an `undefined` name, which `IMPORT` in a comment stands for
 * @param {string} framework.mend what replaces that comment's line
 */
export function featureStories({ label, base, file, tests, mend, setUp = (folder) => folder }) {
  const at = (type) => `tests/cart/${type}/${file(type)}`;
  const project = (types, more) =>
    setUp(
      repositoryWith({
        ...base,
        '.github/test-runner.yml': CONFIG,
        [`tests/other/unit/${file('other')}`]: tests.pass,
        ...Object.fromEntries(Object.entries(types).map(([type, does]) => [at(type), tests[does]])),
        ...more,
      }),
    );
  const gate = (folder, ...args) => cli(folder, ['run', '--feature', 'cart', ...args]);

  describe.concurrent(`the feature gate, on ${label}`, () => {
    test('groups by type, and needs a passing test of each', async ({ expect }) => {
      const result = await gate(project({ unit: 'pass', api: 'skip' }));
      expect(result).toMatchObject({
        errors: ['no-tests'],
        reason: expect.stringContaining('api'),
        summary: { total: 3, passed: 2 },
      });
      expect(result.suites.map(({ name }) => name)).toEqual(['unit', 'api', 'existing']);
    });

    test('fails if another test of the package does, unless types are named', async ({ expect }) => {
      const folder = project({ unit: 'pass', api: 'pass' }, { [`tests/other/unit/${file('other')}`]: tests.fail });
      expect(await gate(folder)).toMatchObject({ summary: { total: 3 }, failures: [{ suite: 'existing' }] });
      expect(await gate(folder, '--test-types', 'api')).toMatchObject({ status: 'PASS', summary: { total: 1 } });
    });

    test('names the tests that are missing, and has them generated', async ({ expect }) => {
      const generate = `${READ_INPUT} const [{ paths: [folder], type }] = input.missing;
        fs.mkdirSync(folder); fs.writeFileSync(folder + '/' + ${JSON.stringify(file('TYPE'))}.replace('TYPE', type), ${JSON.stringify(tests.pass)});`;
      const folder = project({ unit: 'pass' }, { 'generate.cjs': generate });
      expect(await gate(folder)).toMatchObject({
        errors: ['tests-missing'],
        reason: expect.stringContaining('the api test of cart'),
      });
      expect(await gate(folder, '--require-tests', 'false')).toMatchObject({
        status: 'PASS',
        warnings: ['tests-missing'],
      });
      expect(await gate(folder, '--generate-command', 'node generate.cjs')).toMatchObject({
        status: 'PASS',
        summary: { passed: 3 },
      });
    });

    test('fix hands a fixable failure to fix-command, and undoes each try that is no fix', async ({ expect }) => {
      const edits = [JSON.stringify(tests.skip), "'('", `old.replace(/.*IMPORT/, ${JSON.stringify(mend)})`];
      const agent = `${READ_INPUT} const old = fs.readFileSync(input.file_path, 'utf8');
        fs.writeFileSync('try-' + input.attempt, input.kind); fs.writeFileSync(input.file_path, [${edits}][input.attempt - 1]);`;
      const folder = project({ unit: 'undefined', api: 'fail' }, { 'agent.cjs': agent });
      const result = await cli(folder, ['fix', '--fix-command', 'node agent.cjs']);
      expect(result).toMatchObject({
        code: 1,
        fixed_tests: [expect.stringContaining('joins')],
        summary: { passed: 2, failed: 1 },
      });
      expect(git(folder, 'status', '--short')).toBe(` M ${at('unit')}\n?? try-3\n`);
      expect(read(folder, 'try-3')).toBe('missing-import');
    });
  });
}
