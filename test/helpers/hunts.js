import { test } from 'vitest';
import { cli, shell } from './product.js';

/**
 * `start(tests)` gives a repository with these tests, in this order, over one shared list. Each is `[name, kind]`: one
 * `adds` to the list, or wants it `empty`, or `full`, or is `idle`.
 */
export function huntContract({ label, start, hasCommand, repeat = 5, env }) {
  const idle = (from) => [0, 1].map((at) => [`idle${from + at}`, 'idle']);
  const hunted = async (tests) => {
    const folder = await start(tests);
    return { folder, ...(await cli(folder, ['hunt', '--repeat', String(repeat), '--seed', '3'], env)) };
  };

  test(`${label}: a hunt names the test that spoils another`, async ({ expect }) => {
    // The victim's name is a part of the culprit's.
    const { folder, flakes, errors, log } = await hunted([
      ['cart', 'empty'],
      ...idle(0),
      ['cartadds', 'adds'],
      ...idle(2),
    ]);
    expect([errors, flakes], log).toMatchObject([
      ['flaky-test'],
      [
        {
          test_name: expect.stringMatching(/cart$/i),
          cause: 'order',
          because_of: expect.stringMatching(/cartadds$/i),
          runs: repeat,
        },
      ],
    ]);
    if (!hasCommand) return expect(flakes[0].reproduce).toMatch(/^test-runner hunt --seed 3 --filter .*cartadds/i);
    const shown = await shell(folder, flakes[0].reproduce, env);
    expect([shown.code, shown.stdout + shown.stderr]).toEqual([1, expect.stringContaining('not empty')]);
  });
}
