import { describe, test } from 'vitest';
import { cli } from '../../helpers/product.js';
import { install, read, repositoryWith } from '../../helpers/project.js';

const project = (script, files) =>
  install(repositoryWith({ 'package.json': { scripts: { test: script } }, ...files }), ['jest']);

describe.concurrent('under Jest', () => {
  test('a failure whose stack misses its file is placed, without a place for every test', async ({ expect }) => {
    const folder = project('jest --json --outputFile=out', {
      'late.js': "module.exports = () => new Promise((_, no) => setTimeout(() => no(new Error('late'))));",
      'a.test.js': `const late = require('./late');
describe('cart', () => { it('works', () => {}); });
describe('tax', () => {
  it('works', () => late());
  it.each([1])('rounds %i', () => late());
});`,
    });
    expect((await cli(folder)).failures.map(({ line }) => line)).toEqual([4, 5]);
    expect(JSON.parse(read(folder, 'out')).testResults[0].assertionResults[0].location).toBeNull();
  });

  test("no other framework's hook is copied", async ({ expect }) => {
    const folder = project('jest --globalSetup ./look.js', {
      'look.js': `const fs = require('fs');
module.exports = ({ testSequencer }) => fs.writeFileSync('out', fs.readdirSync(require('path').join(testSequencer, '../../..')).join());`,
      'a.test.js': "it('a', () => {});",
    });
    expect((await cli(folder)).status).toBe('PASS');
    expect(read(folder, 'out')).toBe('hooks,javascript,jest');
  });
});
