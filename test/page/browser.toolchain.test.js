// report.html as the built CLI writes it, in Debian's Chromium.
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect as eventually } from '@playwright/test';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { commit, folderWith, git, read, repositoryWith, write } from '../helpers/project.js';

const AXE = createRequire(import.meta.url)('axe-core').source;
const MARKUP = '</script><img src=x onerror=alert(1)><!-- `a` $&';
const SECRET = 'pebble-orchard-7731';

let browser;
/** What a page has asked for beside itself, thrown, or been refused. */
const mishaps = [];
beforeAll(async () => {
  const args = ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND'];
  browser = await chromium.launch({ executablePath: '/usr/bin/chromium', args });
});
afterEach(() => expect(mishaps.splice(0)).toEqual([]));
afterAll(() => browser.close());

async function open(folder, view = '', settings = {}) {
  const page = await browser.newPage({ offline: true, ...settings });
  page.on('request', (request) => /report\.html|^data:/.test(request.url()) || mishaps.push(request.url()));
  page.on('pageerror', (error) => mishaps.push(error));
  page.on('dialog', (dialog) => mishaps.push(dialog.message()));
  page.on('console', (message) => message.type() === 'error' && mishaps.push(message.text()));
  await page.goto(`${pathToFileURL(path.join(folder, 'report.html'))}#${view}`);
  await page.locator('main').waitFor({ state: 'attached' });
  return page;
}

const rowsOf = (page) => page.locator('main .rows > li');

const HEAD = "const test = require('node:test'), assert = require('node:assert'), cart = require('../cart.js');\n";
const CART = 'exports.total = (prices) => {\n  return prices.reduce((a, b) => a + b, 0);\n};\n';
const lcov = (...hits) => `SF:cart.js\n${hits.map((count, at) => `DA:${at + 1},${count}\n`).join('')}end_of_record\n`;

describe('a change with a typo, after two runs on main', () => {
  const [out, history, green] = [folderWith(), folderWith(), folderWith()];
  const marker = path.join(folderWith(), 'tried');
  beforeAll(async () => {
    const folder = repositoryWith({
      'package.json': { scripts: { test: 'node cover.js && node --test test/*.test.js' } },
      'cover.js': `fs = require('fs'); fs.mkdirSync('out', { recursive: true }); fs.copyFileSync('hits.txt', 'out/lcov.info');`,
      'hits.txt': lcov(1, 1, 1),
      'cart.js': CART,
      '.github/test-runner.yml': 'exclude: [live]',
      'live/pay.test.js': "require('node:test')('pays', () => {});",
      'test/cart.test.js': `${HEAD}for (const name of ['adds', 'adds zero', ${JSON.stringify(MARKUP)}, process.env.SHOP_TOKEN])
        test(name, () => assert.equal(cart.total([1]), 1));`,
      'test/other.test.js': `${HEAD}test('waits', () => new Promise((done) => setTimeout(done, 300)));
        test('is for later', { skip: true }, () => {});
        test('settles', () => require('fs').existsSync(${JSON.stringify(marker)}) || assert.fail(require('fs').writeFileSync(${JSON.stringify(marker)}, '')));`,
    });
    const run = (into, ...more) =>
      cli(folder, ['run', '--history', history, '--coverage-files', 'out/lcov.info', '--output-dir', into, ...more], {
        SHOP_TOKEN: SECRET,
      });
    await run(green, '--retries', '1');
    commit(folder);
    await run(green);
    git(folder, 'checkout', '-qb', 'change');
    const more = `exports.key = () => {\n  return '${SECRET} ${MARKUP}';\n}; // key\n`;
    commit(write(folder, { 'cart.js': CART.replace('reduce', 'reduse') + more, 'hits.txt': lcov(1, 1, 1, 1, 0, 1) }));
    await run(out, '--coverage-threshold', 'patch=90');
  });

  test('opens with the verdict, and one entry for the cause', async () => {
    const page = await open(out);
    await eventually(page.getByRole('heading', { level: 1 })).toContainText('4 tests failed');
    const entries = page.locator('.cards > li');
    await eventually(entries).toHaveText([/4 tests failed with one error.*reduse is not a function/]);
    await eventually(entries).toContainText('Thrown at cart.js:2, a line that this change has touched');
    await eventually(entries.locator('.culprit')).toContainText('prices.reduse');
    await eventually(entries.locator('.command')).toContainText('node --test');
  });

  test('a green run says so, and lists no failure', async () => {
    const page = await open(green);
    await eventually(page.getByRole('heading', { level: 1 })).toContainText('6 tests passed');
    await eventually(page.locator('.failed')).toHaveCount(0);
  });

  test('is searched, filtered and opened by keyboard alone', async () => {
    const page = await open(out);
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await eventually(rowsOf(page)).toHaveCount(7);
    await eventually(async () => {
      await page.keyboard.press('/');
      await eventually(page.getByRole('searchbox')).toBeFocused({ timeout: 100 });
    }).toPass();
    await page.keyboard.type('OTHER.test');
    await eventually(rowsOf(page)).toHaveText([/waits/, /is for later/, /settles/]);
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await eventually(rowsOf(page)).toHaveText([/is for later/]);
    await page.getByRole('button', { name: 'all' }).press('Enter');
    await page.getByRole('searchbox').fill('zero adds');
    await rowsOf(page).locator('summary').press('Enter');
    await eventually(rowsOf(page)).toContainText('prices.reduse is not a function');
    await page.getByRole('searchbox').fill('');
    await page.getByLabel('Order').selectOption('slowest');
    await eventually(rowsOf(page).first()).toContainText('waits');
  });

  test('shows markup as text, and holds no secret', async () => {
    expect(read(out, 'report.html')).not.toContain(SECRET);
    for (const view of ['tests', 'coverage']) {
      const page = await open(out, view);
      await eventually(page.locator('main')).toContainText(MARKUP);
      await eventually(page.locator('main')).toContainText('***');
      await eventually(page.locator('img')).toHaveCount(0);
    }
  });

  test('marks the changed lines that a test ran, and those that none did', async () => {
    const page = await open(out, 'coverage');
    await eventually(page.locator('.covered')).toHaveText([/✓ 2 .*reduse/, /✓ 4/, /✓ 6/]);
    await eventually(page.locator('.uncovered')).toHaveText([/✕ 5 .*return/]);
    await eventually(page.locator('.card.failed')).toHaveText(/Changed lines75%3 of 4, below the minimum of 90%/);
  });

  test('says what was left out, and why', async () => {
    await eventually(rowsOf(await open(out, 'left-out'))).toHaveText([/live\/pay\.test\.js.*exclude/]);
  });

  test("shows main's trend, with its flakiest and its slowest test", async () => {
    const page = await open(out, 'history');
    await eventually(page.getByRole('heading', { level: 2 })).toHaveText('2 runs on main, and then this one');
    const bars = await page
      .locator('.chart')
      .first()
      .locator('[title]')
      .evaluateAll((all) => all.map(({ title }) => title));
    expect(bars.map((title) => title.split(': ')[1])).toEqual(['1', '0', '4']);
    await eventually(rowsOf(page).nth(0)).toContainText('settlesflaky in 1 run');
    await eventually(rowsOf(page).nth(1)).toContainText('waits');
  });

  test.each([
    ['light', 1100],
    ['dark', 320],
  ])('passes the accessibility check, and fits, in %s at a width of %i', async (colorScheme, width) => {
    const page = await open(out, '', { colorScheme, viewport: { width, height: 800 } });
    await page.evaluate(AXE);
    const links = await page.getByRole('navigation').getByRole('link').all();
    expect(links).toHaveLength(6);
    for (const link of links) {
      await link.click();
      await eventually(link).toHaveAttribute('aria-current', 'page');
      await page.locator('details').evaluateAll((all) => all.map((each) => each.setAttribute('open', '')));
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
});

test('a merge shows when each shard ran, and which one is missing', async () => {
  const files = ['a', 'b', 'c'].map((name) => [`${name}.test.js`, `require('node:test')('${name}', () => {});`]);
  const folder = repositoryWith({ 'package.json': { scripts: { test: 'node --test' } }, ...Object.fromEntries(files) });
  const [parts, out] = [folderWith(), folderWith()];
  for (const index of [2, 1]) await cli(folder, ['run', '--shard', `${index}/3`, '--output-dir', `${parts}/${index}`]);
  await cli(folder, ['merge', parts, '--output-dir', out]);
  const page = await open(out);
  await eventually(page.locator('.problem')).toContainText('shard 3/3');
  await eventually(page.locator('.counts')).toHaveCount(0);
  await page.getByRole('link', { name: 'Timeline' }).click();
  await eventually(rowsOf(page)).toHaveText([/shard 2\/3/, /shard 1\/3.*began after/, /shard 3\/3missing/]);
  const [first, second] = await Promise.all((await page.locator('.track .fill').all()).map((bar) => bar.boundingBox()));
  expect(second.x).toBeGreaterThan(first.x + first.width);
  await page.getByRole('link', { name: 'Tests' }).click();
  await page.getByLabel('Suite').selectOption({ index: 1 });
  await eventually(rowsOf(page)).toHaveText([/shard 1\/3/]);
});

const projectWith = (tests) =>
  repositoryWith({
    'package.json': { scripts: { test: 'node --test' } },
    'cart.js': "exports.total = () => {\n  if (process.env.IS_BROKEN) throw new Error('no total');\n};\n",
    'test/cart.test.js': HEAD + tests,
  });

test('a matrix leads with its largest cause, names the job that has it, and shortens a long name', async () => {
  const folder =
    projectWith(`for (const name of ['${'long '.repeat(100)}end', 'עגלה (2)', 'c']) test(name, () => assert.fail(name));
    for (const name of 'defg') test(name, () => cart.total());`);
  const [parts, out] = [folderWith(), folderWith()];
  await cli(folder, ['run', '--name', 'linux', '--output-dir', `${parts}/1`]);
  await cli(folder, ['run', '--name', 'windows', '--output-dir', `${parts}/2`], { IS_BROKEN: '1' });
  await cli(folder, ['merge', parts, '--output-dir', out]);
  const page = await open(out);
  await eventually(page.locator('header')).toContainText(
    /7 tests failed.*10 failed · 3 failures repeated in another job/,
  );
  await eventually(page.locator('.cards > li > details > summary')).toHaveText([
    /^4 tests failed with one error.*cart\.js:2 · windows$/,
    /^(long ){32} … [long ]{77}end.* · linux, windows$/,
    /^עגלה/,
    /^c/,
  ]);
  await eventually(page.locator('details[open]')).toHaveCount(1);
  await eventually(page.locator('bdi:dir(rtl)')).toHaveText('עגלה (2)');
});

test("a test that fails in two jobs has each job's own error and screenshot", async () => {
  const folder = projectWith("test('looks', () => assert.fail(process.env.JOB));");
  const [parts, out, name] = [folderWith(), folderWith(), 'attachments/looks/failed.png'];
  for (const JOB of ['linux', 'windows']) {
    const own = path.join(parts, JOB);
    await cli(folder, ['run', '--name', JOB, '--output-dir', own], { JOB });
    const result = JSON.parse(read(own, 'result.json'));
    result.failures[0].attachments = [name];
    write(own, { 'result.json': result, [name]: JOB });
  }
  await cli(folder, ['merge', parts, '--output-dir', out]);
  const page = await open(out, 'tests');
  for (const [at, job] of ['linux', 'windows'].entries()) {
    const row = rowsOf(page).nth(at);
    await row.locator('summary').click();
    await eventually(row.locator('.message')).toContainText(job);
    await eventually(row.locator('img')).toHaveAttribute('src', `data:image/png;base64,${btoa(job)}`);
  }
  await eventually(page.locator('figcaption')).toHaveText(['failed.png', 'failed.png, among the results of its job']);
  expect(read(out, name)).toBe('linux');
});

test("a load error says what to do above its stack, in which Node's frames are folded", async () => {
  const out = folderWith();
  await cli(projectWith("require('./gone.js');"), ['run', '--output-dir', out]);
  const problem = (await open(out)).locator('.problem').first();
  await eventually(problem).toContainText(/\(load-error\).*frames of libraries/s);
  await eventually(problem).not.toContainText('Module._load');
});

test('a hunt has no timeline, which would show only the first of its runs', async () => {
  const out = folderWith();
  await cli(projectWith("test('a', () => {});"), ['hunt', '--repeat', '2', '--output-dir', out]);
  await eventually((await open(out)).getByRole('navigation').getByRole('link')).toHaveText([
    /Overview/,
    /Tests/,
    /History/,
  ]);
});

describe('many tests', () => {
  async function pageWith(count) {
    const body = (at) => ({ 7: '<failure message="boom"/>', 8: '<skipped/>' })[at % 50_000] ?? '';
    const cases = Array.from(
      { length: count },
      (_, at) => `<testcase classname="g${at >> 6}" name="case-${at}.">${body(at)}</testcase>`,
    );
    const folder = folderWith({ 'junit.xml': `<testsuite>${cases.join('\n')}</testsuite>` });
    await cli(folder, ['report', 'junit.xml', '--output-dir', 'out']);
    return open(path.join(folder, 'out'), 'tests');
  }

  test('all of 100,000 are found, and few are drawn', async () => {
    const page = await pageWith(100_000);
    await eventually(page.getByRole('status')).toHaveText('100,000 tests');
    await eventually(rowsOf(page)).toHaveCount(100);
    await page.getByRole('button', { name: /Show 100 more/ }).press('Enter');
    await eventually(rowsOf(page).nth(100)).toBeFocused();
    await page.getByRole('searchbox').fill('case-99999.');
    await eventually(rowsOf(page)).toHaveText([/case-99999/]);
  });

  test('of more, only those that did not pass are listed', async () => {
    const page = await pageWith(100_001);
    await eventually(rowsOf(page)).toHaveText([/case-7\./, /case-50007\./, /case-8\./, /case-50008\./]);
    await eventually(page.locator('main')).toContainText('lists only 4 that did not pass');
    await rowsOf(page).nth(1).locator('summary').click();
    await eventually(rowsOf(page).nth(1)).toContainText('boom');
  });
});
