import Ajv from 'ajv';
import { describe, test } from 'vitest';
import { parse } from 'yaml';
import { cli } from '../helpers/product.js';
import { ROOT, read, repositoryWith } from '../helpers/project.js';

const nodeTest = (body = '') => `require('node:test')('works', () => { ${body} });`;
const configured = (text, files) =>
  repositoryWith({
    '.github/test-runner.yml': text,
    'api/package.json': {},
    'api/a.test.js': nodeTest(),
    'web/package.json': {},
    'web/a.test.js': nodeTest(),
    ...files,
  });

describe.concurrent('the config file', () => {
  test('lists suites in order, each with its own folder, build step, environment and limit', async ({ expect }) => {
    const text = `min-tests: 2
suites:
  - name: front end
    directory: ./web/
    build: node -e "require('fs').writeFileSync('out', process.env.VERSION)"
    env: { VERSION: 1.10 }
  - name: slow
    command: node -e "setTimeout(() => {}, 100000)"
    timeout: 1s
  - name: broken
    directory: api
    build: node -e "console.log('no compiler'); process.exit(1)"
`;
    const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read(ROOT, 'schemas/config.schema.json')));
    expect([validate(parse(text)), validate({ timout: 1 })]).toEqual([true, false]);
    const result = await cli(
      configured(text, {
        'web/a.test.js': nodeTest("require('assert').equal(require('fs').readFileSync('out', 'utf8'), '1.10');"),
      }),
    );
    expect(result).toMatchObject({
      errors: ['timeout', 'build-failed'],
      suites: [
        { name: 'front end', directory: 'web', summary: { passed: 1 } },
        { name: 'slow' },
        { name: 'broken', summary: { total: null } },
      ],
    });
    expect(result.problems[1].details).toBe('no compiler');
  });

  test('excludes folders and sets options, which flags overrule', async ({ expect }) => {
    const folder = configured('\ufeffexclude: [web/**]\r\nmin-tests: 2\r\n');
    expect(await cli(folder)).toMatchObject({ errors: ['too-few-tests'], suites: [{ directory: 'api' }] });
    expect(await cli(folder, ['run', '--min-tests', '1'])).toMatchObject({ status: 'PASS' });
  });

  test('with several suites, one of them writes what `reports` names', async ({ expect }) => {
    const writing = `node -e "require('fs').writeFileSync('r.xml', '<testcase name=\\"b\\"/>')"`;
    const folder = configured(
      `reports: r.xml\nsuites:\n- { name: a, directory: api }\n- name: b\n  command: ${writing}\n- { name: c, directory: web }`,
    );
    expect(await cli(folder)).toMatchObject({ status: 'PASS', problems: [], summary: { total: 3 } });
  });

  test.for([
    ['timout: 5', 2, 'has no key `timout`'],
    ['timeout: soon', 2, 'for `timeout` in .github/test-runner.yml'],
    ['reports: *.xml', 2, 'is not valid YAML'],
    ['suites: [{ name: a }, { name: a }]', 2, 'two suites named "a"'],
    ['suites: [{ name: a, directory: ../x }]', 2, 'outside of the repository'],
    ['suites: [{ name: a, directory: ap }]\nif-no-tests: warn', 1, 'has no folder ap'],
  ])('is refused with %j', async ([text, code, message], { expect }) => {
    expect(await cli(configured(text))).toMatchObject({ code, reason: expect.stringContaining(message) });
  });
});

test('a web project without browser tests gets a warning, or fails if they are required', async ({ expect }) => {
  const folder = repositoryWith({ 'a.test.js': nodeTest(), 'src/App.tsx': '' });
  expect(await cli(folder)).toMatchObject({
    status: 'PASS',
    problems: [{ message: expect.stringMatching(/^Web project detected but no playwright.config found/) }],
  });
  expect(read(folder, '.test-gate.md')).toContain('browser_tests: false');
  expect(await cli(folder, ['run', '--browser-tests', 'required'])).toMatchObject({ errors: ['no-browser-tests'] });
  expect(await cli(folder, ['run', '--browser-tests', 'off'])).toMatchObject({ problems: [] });
});
