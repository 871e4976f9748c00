// What it costs to account for the tests of a large repository.
import { cheapest, cli } from './measure.mjs';
import { repositoryWith, upTo } from './project.mjs';
import { counted, printHeader, printRow } from './tables.mjs';

const testNamed = (name) => `require('node:test')('${name}', () => {});\n`;

/** Every fifth file is a test. The script runs one, and a second script names the others. */
function repositoryOf(count) {
  const scripts = { test: 'node --test one.test.js', 'test:all': 'node --test packages' };
  const files = upTo(count).map((n) => {
    const stem = `packages/p${Math.floor(n / 100)}/m${n}`;
    return n % 5 === 0 ? [`${stem}.test.js`, testNamed(`m${n} works`)] : [`${stem}.js`, 'exports.a = 1;\n'];
  });
  return repositoryWith([['package.json', JSON.stringify({ scripts })], ['one.test.js', testNamed('one')], ...files]);
}

export async function inventory({ quick }) {
  printHeader('Accounting for tests', ['Files', '`plan`, CPU s', '`run`, CPU s', '`run`, MiB', 'Files left out']);
  for (const count of quick ? [50] : [5000, 50_000]) {
    const cwd = repositoryOf(count);
    const [plan, run] = [await cheapest(() => cli(cwd, 'plan')), await cheapest(() => cli(cwd, 'run'))];
    const { status, not_run: notRun } = run.result;
    if (status !== 'PASS' || notRun.length !== count / 5) throw new Error(`wrong accounts: ${run.result.reason}`);
    printRow([counted(count), plan.cpu.toFixed(2), run.cpu.toFixed(2), run.mib.toFixed(0), counted(notRun.length)]);
  }
}
