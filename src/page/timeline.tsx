import type { VNode } from 'preact';
import type { PageSuite } from '../model/page.js';
import { formatDuration } from '../support/duration.js';
import { List, Mark } from './parts.js';

type Span = PageSuite['spans'][number];

/** Where each span begins on the line. A long pause, such as that before a job was run again, is cut short. */
function layOut(spans: Span[]): { offsets: Map<Span, number>; length: number; isCut: boolean } {
  const sorted = spans.toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0));
  const longestPause = Math.max(60_000, ...spans.map(({ ms }) => ms));
  const offsets = new Map<Span, number>();
  let [origin, length, isCut] = [sorted.find(({ start }) => start)?.start ?? 0, 0, false];
  for (const span of sorted) {
    const pause = (span.start ?? origin) - origin - length;
    if (pause > longestPause) [origin, isCut] = [origin + pause - length / 20, true];
    const offset = (span.start ?? origin) - origin;
    offsets.set(span, offset);
    length = Math.max(length, offset + span.ms);
  }
  return { offsets, length, isCut };
}

/** When each suite and shard ran, and for how long. */
export function Timeline({ suites }: { suites: PageSuite[] }): VNode {
  const { offsets, length, isCut } = layOut(suites.flatMap(({ spans }) => spans));
  const share = (ms = 0): string => `${(100 * ms) / (length || 1)}%`;
  const startOf = ([span]: Span[]): number => (span && offsets.get(span)) ?? length;
  return (
    <section>
      <h2>Timeline</h2>
      <p class="quiet">
        {formatDuration(length)} from the first start to the last end{isCut && ', without the long pauses'}.
      </p>
      <List items={suites.toSorted((a, b) => startOf(a.spans) - startOf(b.spans))}>
        {({ name, state, spans }) => {
          const [first, ...retries] = spans;
          const about = [
            startOf(spans) >= 1 && first && `began after ${formatDuration(startOf(spans))}`,
            retries.length > 0 && `retries: ${retries.map(({ ms }) => formatDuration(ms)).join(', ')}`,
          ];
          return (
            <div class="row span">
              <Mark state={state} />
              <span class="name">
                {name}
                <span class="quiet">{about.filter(Boolean).join(' · ')}</span>
              </span>
              <span class="track">
                {spans.map((span) => (
                  <span
                    class={`fill ${span === first ? state : 'flaky'}`}
                    style={{ left: share(offsets.get(span)), width: share(span.ms) }}
                  />
                ))}
              </span>
              <span class="figure">{first ? formatDuration(first.ms) : state === 'passed' ? '' : state}</span>
            </div>
          );
        }}
      </List>
    </section>
  );
}
