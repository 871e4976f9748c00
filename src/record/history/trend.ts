import type { Trend } from '../../model/page.js';
import { groupBy } from '../../support/collections.js';
import type { History } from './format.js';
import { Names } from './names.js';
import { LETTERS, lettersOf, recordOfRun } from './recorded-run.js';

const MOST_TESTS = 20;

/** How often each place occurs. */
function tally(places: Iterable<number>): Map<number, number> {
  const times = new Map<number, number>();
  for (const place of places) times.set(place, (times.get(place) ?? 0) + 1);
  return times;
}

function* failedIn(letters: string): Generator<number> {
  for (let at = letters.indexOf(LETTERS.failed); at >= 0; at = letters.indexOf(LETTERS.failed, at + 1)) yield at;
}

/** The runs of a branch, with its least reliable and its slowest tests. */
export function trendOf(history: History, branch: string): Trend {
  const { ids, runs } = history;
  const [names, letters] = [new Names(history.names, ids.length), runs.map(lettersOf)];

  const flaked = tally(runs.flatMap(({ flaky }) => flaky));
  const failed = tally(letters.flatMap((each) => [...failedIn(each)]));
  const flakiest = [...new Set([...flaked.keys(), ...failed.keys()])]
    .map((place) => ({ place, flaky: flaked.get(place) ?? 0, failed: failed.get(place) ?? 0 }))
    .sort((a, b) => b.flaky - a.flaky || b.failed - a.failed)
    .slice(0, MOST_TESTS)
    .map(({ place, ...times }) => ({
      name: names.at(place),
      ...times,
      outcomes: runs.map((run, turn) => (run.flaky.includes(place) ? 'r' : (letters[turn]?.[place] ?? ' '))).join(''),
    }));

  // A test that is no longer among the slowest has become quick, or has gone.
  const latest = new Map(runs.findLast(({ slowest }) => slowest)?.slowest);
  const timed = runs.flatMap(({ slowest = [] }) => slowest.filter(([id]) => latest.has(id)));
  const slowest = groupBy(timed, ([id]) => String(id))
    .map((same) => {
      const [[id]] = same;
      const times = same.map(([, ms]) => ms).sort((a, b) => a - b);
      return { name: names.at(ids.indexOf(id)), usualMs: times[times.length >> 1] ?? 0, latestMs: latest.get(id) ?? 0 };
    })
    .sort((a, b) => b.usualMs - a.usualMs);

  const points = runs.map((run) => {
    const { commit, date, coverage, durationMs } = run;
    const { passed, failed, skipped, flaky } = recordOfRun(history, run).summary;
    const counts = { passed: passed ?? 0, failed: failed ?? 0, skipped: skipped ?? 0, flaky: flaky ?? 0 };
    return { commit, date, coverage, durationMs, ...counts };
  });
  return { branch, runs: points, flakiest, slowest };
}
