import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { culpritAmong } from '../../src/judge/culprit.ts';
import { judgeHunt } from '../../src/judge/policies/hunt.ts';
import { adviceOfAll, quarantineAdvice } from '../../src/judge/policies/quarantine-advice.ts';
import { readConfigFile } from '../../src/options/config-file.ts';
import { resolveOptions } from '../../src/options/resolve.ts';
import { JobHistory } from '../../src/record/history/job-history.ts';
import { quarantineOffers } from '../../src/render/quarantine.ts';
import { recordOf } from '../helpers/results.js';

describe('the search for a culprit', () => {
  const TESTS = Array.from({ length: 1000 }, (_, at) => at);
  async function searched(fails) {
    let runs = 0;
    const found = await culpritAmong([TESTS], async (others) => (fails(others, runs++) ? 'failed' : 'passed'));
    return { ...found, runs };
  }

  test.each([0, 617, 999])('finds test %i among a thousand, in under thirty runs', async (culprit) => {
    const { runs, ...found } = await searched((others) => others.includes(culprit));
    expect([found, runs < 30]).toEqual([{ cause: 'order', culprit, needsIt: false }, true]);
  });

  test('does not say chance where a run has shown nothing', async () =>
    expect(await culpritAmong([TESTS], async (others) => (others.length > 0 ? undefined : 'passed'))).toEqual({
      cause: 'unknown',
    }));

  test('names none where it takes two', async () =>
    expect(await searched((others) => others.includes(1) && others.includes(900))).toMatchObject({
      cause: 'order',
      culprit: undefined,
    }));

  test.each([2, 3, 4, 5].flatMap((period) => TESTS.slice(0, period).map((phase) => [period, phase])))(
    'blames no test for a failure in every run of %i, from %i',
    async (period, phase) => expect((await searched((_, run) => run % period === phase)).cause).toBe('chance'),
  );
});

test('a hunt names each test that fails only in later runs, once', () => {
  const runs = [[['a']], [['a'], ['b', 'failed']], [['a'], ['b', 'failed']]];
  const { status, problems } = judgeHunt({
    options: resolveOptions({ values: {} }, [], '/'),
    plan: { problems: [], selection: { files: [], filters: [], tags: [] } },
    rounds: runs.map((tests) => ({ records: [recordOf(tests)] })),
    varying: [],
  });
  expect([status, problems]).toMatchObject([
    'FAIL',
    [{ severity: 'error', code: 'flaky-test', message: expect.stringMatching(/^"b" failed in run 2/) }],
  ]);
});

describe('advice on quarantine', () => {
  const NAME = 'cart › "odd": ``` #1';
  const runOf = (status) => [
    recordOf([
      [NAME, status],
      ['steady', 'passed'],
    ]),
  ];
  async function advised(past, now, entries) {
    const saved = new Map();
    const store = {
      load: async ([name]) => saved.has(name) && { name, bytes: saved.get(name) },
      save: async (name, bytes) => void saved.set(name, bytes),
    };
    const history = () => new JobHistory(store, { key: 'k' }, { nearest: ['main'], own: 'main' });
    for (const [at, status] of past.entries())
      await history().add(runOf(status), { commit: `c${at}`, date: '', isComplete: true });
    return quarantineAdvice(runOf(now), await history().baseline('main'), entries);
  }
  const passes = (count) => Array(count).fill('passed');

  test.each([
    [['flaky', 'flaky'], 'passed', 1],
    [['flaky'], 'failed', 1],
    [['flaky'], 'passed', 0],
    [['failed', 'failed'], 'failed', 0],
    [['flaky', 'flaky', ...passes(10)], 'passed', 0],
  ])('after %j, a test that has %s gets %i offer', async (past, now, count) =>
    expect((await advised(past, now))?.add ?? []).toHaveLength(count),
  );

  test.each([
    [passes(9), 'passed', 1],
    [passes(8), 'passed', 0],
    [passes(9), 'failed', 0],
    [[...passes(9), 'flaky', 'passed'], 'passed', 0],
  ])('after %j, the entry of a test that has %s can go: %i', async (past, now, count) =>
    expect((await advised(past, now, [{ test: NAME }]))?.lift ?? []).toHaveLength(count),
  );

  test('is an entry that the config file takes, and that is not offered again', async () => {
    const summary = quarantineOffers({ date: '2030-01-01T00:00:00Z', quarantine: await advised(['flaky'], 'failed') });
    const [, , yaml] = /(`{3,})yaml\n([\s\S]*?)\n\1\n/.exec(summary);
    const { quarantine } = readConfigFile('c.yml', yaml).configuration;
    expect(parse(yaml).quarantine).toMatchObject([{ test: NAME, until: '2030-01-15' }]);
    expect(await advised(['flaky'], 'failed', quarantine)).toBeUndefined();
  });

  test('of several variants lifts only what none of them needs', () => {
    const lifting = (...names) => ({ add: [], lift: names.map((test_name) => ({ test_name, runs: 10 })) });
    expect(adviceOfAll([[lifting('a'), lifting('b')], [lifting('b')]])).toEqual(lifting('b'));
  });
});
