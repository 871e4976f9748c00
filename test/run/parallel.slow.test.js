import { existsSync } from 'node:fs';
import { describe, test } from 'vitest';
import { cli, until } from '../helpers/product.js';
import { folderWith, ON_WINDOWS, read, repositoryWith } from '../helpers/project.js';

/** `bodies` may `say` that they have come to a point, and `meet` another that has. */
function suitesOf(bodies) {
  const marks = folderWith();
  const header = `const fs = require('fs'); const mark = (name) => ${JSON.stringify(marks)} + '/' + name;
    const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
    const say = (name) => fs.writeFileSync(mark(name), String(process.pid));
    const meet = async (name) => { while (!fs.existsSync(mark(name))) await sleep(20); };`;
  const names = Object.keys(bodies);
  const files = names.flatMap((name) => [
    [`${name}/package.json`, { scripts: { test: 'node --test' } }],
    [`${name}/a.test.js`, `${header}\nrequire('node:test')('${name}', async () => { ${bodies[name]} });`],
  ]);
  const config = `suites:\n${names.map((name) => `  - { name: ${name}, directory: ${name} }`).join('\n')}`;
  return { marks, folder: repositoryWith({ '.github/test-runner.yml': config, ...Object.fromEntries(files) }) };
}
const isAlive = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(read('/proc', `${pid}/stat`));
const TWO = ['--parallel', '2'];

describe.concurrent('`parallel`', () => {
  test('runs suites at once, and keeps the output of each whole', async ({ expect }) => {
    const { folder } = suitesOf({
      a: "console.log('line a1'); say('a'); await meet('b'); console.log('line a2');",
      b: "await meet('a'); console.log('line b1'); await sleep(200); say('b'); await sleep(200); throw new Error('no');",
    });
    const { log, failures, suites } = await cli(folder, TWO);
    expect(log.match(/^▶ \w+|line [ab]\d$/gm)).toEqual(['▶ a', 'line a1', 'line a2', '▶ b', 'line b1']);
    expect([failures, suites]).toMatchObject([[{ file_path: 'b/a.test.js' }], [{ name: 'a' }, { name: 'b' }]]);
  });

  test('starts the longest first, by history', async ({ expect }) => {
    const [{ folder }, history] = [suitesOf({ a: '', b: '', c: 'await sleep(6000);' }), ['--history', folderWith()]];
    const orderIn = async () => (await cli(folder, [...TWO, ...history])).log.match(/(?<=^▶ )\w+/gm)[0];
    expect([await orderIn(), await orderIn()]).toEqual(['a', 'c']);
  });

  test('ends them all when one times out', async ({ expect }) => {
    const { folder, marks } = suitesOf({ a: "await meet('never');", b: "await meet('never');", c: "say('c');" });
    const { errors, problems } = await cli(folder, [...TWO, '--timeout', '3']);
    expect([errors, problems.at(-1).message, existsSync(`${marks}/c`)]).toEqual([
      ['timeout', 'timeout', 'timeout'],
      expect.stringMatching(/^c was stopped, since [ab] timed out/),
      false,
    ]);
  });

  test.skipIf(ON_WINDOWS)('ends them all on a signal', async ({ expect }) => {
    const { folder, marks } = suitesOf({ a: "say('a'); await meet('never');", b: "say('b'); await meet('never');" });
    const running = cli(folder, TWO);
    await until(() => existsSync(`${marks}/a`) && existsSync(`${marks}/b`));
    running.child.kill('SIGTERM');
    expect((await running).errors).toEqual(['cancelled', 'cancelled']);
    expect(['a', 'b'].filter((name) => isAlive(read(marks, name)))).toEqual([]);
  });

  test("takes no report for a suite's own that may be its neighbour's", async ({ expect }) => {
    const write = "require('fs').writeFileSync(process.argv[2], '<testsuite><testcase name=\"a\"/></testsuite>')";
    const suite = (name, more = '') =>
      `  - { name: ${name}, command: node write.js junit-${name}.xml${more && `, reports: junit-${name}.xml`} }`;
    const judged = (more) =>
      cli(
        repositoryWith({
          'write.js': write,
          '.github/test-runner.yml': `suites:\n${suite('a', more)}\n${suite('b', more)}`,
        }),
        TWO,
      );
    expect((await judged()).errors).toContain('report-unknown');
    expect(await judged('reports')).toMatchObject({ status: 'PASS', summary: { total: 2 } });
  });
});
