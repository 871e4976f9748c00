import type { VNode } from 'preact';
import type { Page, Trend } from '../model/page.js';
import { formatDuration } from '../support/duration.js';
import { Fold, grouped, List, Meter, Name, Prose, plural } from './parts.js';
import { stateOf } from './search.js';

type Run = Trend['runs'][number];

interface Measure {
  title: string;
  of(run: Run): number | undefined;
  words(value: number): string;
  state: string;
}

const MEASURES: Measure[] = [
  { title: 'Failed or flaky', of: (run) => run.failed + run.flaky, words: grouped, state: 'failed' },
  { title: 'Tests', of: (run) => run.passed + run.failed + run.skipped, words: grouped, state: 'neutral' },
  { title: 'Time', of: (run) => run.durationMs, words: formatDuration, state: 'neutral' },
  { title: 'Coverage', of: (run) => run.coverage, words: (value) => `${value}%`, state: 'passed' },
];

const nameOf = ({ commit, date }: Run): string => `${date.slice(0, 10)} ${commit.slice(0, 7)}`;

/** A bar for each run, from zero. */
function Chart({ measure: { title, of, words, state }, runs }: { measure: Measure; runs: Run[] }): VNode {
  const values = runs.flatMap((run) => of(run) ?? []);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (
    <div class="card">
      <p class="quiet">{title}</p>
      <p class="large">{words(values.at(-1) ?? 0)}</p>
      <div class="chart">
        {runs.map((run) => {
          const value = of(run);
          return (
            <span title={`${nameOf(run)}: ${value === undefined ? 'not known' : words(value)}`}>
              {value ? <span class={`fill ${state}`} style={{ height: `${(100 * value) / most}%` }} /> : null}
            </span>
          );
        })}
      </div>
      {values.length > 1 && (
        <p class="quiet">{least === most ? 'the same in every run' : `between ${words(least)} and ${words(most)}`}</p>
      )}
    </div>
  );
}

function TrendView({ trend, latest, isOneOfMany }: { trend: Trend; latest?: Run; isOneOfMany: boolean }): VNode {
  const { branch, label, flakiest, slowest } = trend;
  const runs = latest ? [...trend.runs, latest] : trend.runs;
  const measures = MEASURES.filter(({ of }) => runs.some((run) => of(run) !== undefined));
  const figuresOf = (run: Run): string[] =>
    measures.flatMap(({ title, of, words }) =>
      [of(run)].flatMap((value) => (value === undefined ? [] : `${title}: ${words(value)}`)),
    );
  return (
    <section>
      <h2>
        {isOneOfMany && `${label}: `}
        {plural(trend.runs.length, 'run')}
        {branch && ` on ${branch}`}
        {latest && ', and then this one'}
      </h2>
      <div class="tiles">
        {measures.map((measure) => (
          <Chart measure={measure} runs={runs} />
        ))}
      </div>
      <Fold title="The figures of each run">
        <List items={runs.toReversed()}>
          {(run) => (
            <div class="row">
              <span class="name">
                {run === latest ? 'This run' : nameOf(run)}
                <span class="quiet">{figuresOf(run).join(' · ')}</span>
              </span>
            </div>
          )}
        </List>
      </Fold>
      <h3>Flakiest tests, and then those that failed most often</h3>
      {flakiest.length === 0 && <p class="quiet">No test has failed in these runs.</p>}
      <List items={flakiest}>
        {({ name, flaky, failed, outcomes }) => (
          <div class="row span">
            <span class="name">
              <Name text={name} />
              <span class="quiet">
                {[flaky > 0 && `flaky in ${plural(flaky, 'run')}`, failed > 0 && `failed in ${plural(failed, 'run')}`]
                  .filter(Boolean)
                  .join(', ')}
              </span>
            </span>
            <span class="outcomes">
              {[...outcomes].map((letter) => (
                <span class={`fill ${stateOf(letter) ?? ''}`} title={stateOf(letter) ?? 'not there'} />
              ))}
            </span>
          </div>
        )}
      </List>
      {slowest.length > 0 && <h3>Slowest tests, by their usual time</h3>}
      <List items={slowest}>
        {({ name, usualMs, latestMs }) => (
          <div class="row">
            <span class="name">
              <Name text={name} />
              <span class="quiet">{formatDuration(latestMs)} in the latest run</span>
            </span>
            <Meter share={usualMs / (slowest[0]?.usualMs ?? usualMs)} />
            <span class="figure">{formatDuration(usualMs)}</span>
          </div>
        )}
      </List>
    </section>
  );
}

export function HistoryView({ page: { trends, latest } }: { page: Page }): VNode {
  if (trends.length === 0)
    return (
      <section>
        <h2>No history yet</h2>
        <p>
          <Prose text="Trends, and the flakiest and slowest tests, come from earlier runs of the same job. The action remembers each run for a push, and the CLI does with `--history <folder>`. In a matrix, each job's own page has its history." />
        </p>
      </section>
    );
  return (
    <>
      {trends.map((trend) => (
        <TrendView trend={trend} latest={latest} isOneOfMany={trends.length > 1} />
      ))}
    </>
  );
}
