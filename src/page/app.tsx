import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Page } from '../model/page.js';
import { CoverageView } from './coverage.js';
import { HistoryView } from './history.js';
import { LeftOutView } from './left-out.js';
import { Overview } from './overview.js';
import { grouped, Mark, Prose } from './parts.js';
import type { Test } from './search.js';
import { TestsView } from './tests.js';
import { Timeline } from './timeline.js';

const STATES = { PASS: 'passed', FAIL: 'failed', NOT_CONFIGURED: 'skipped' } as const;

interface View {
  id: string;
  title: string;
  count?: number;
  body: VNode;
}

/** Only those that have something to show. */
function viewsOf(page: Page, tests: Test[]): View[] {
  const { counts, leftOut, coverage, suites } = page;
  const all: (View | false | undefined)[] = [
    { id: 'overview', title: 'Overview', body: <Overview page={page} tests={tests} /> },
    counts && {
      id: 'tests',
      title: 'Tests',
      count: counts.passed + counts.failed + counts.skipped,
      body: <TestsView page={page} counts={counts} tests={tests} />,
    },
    leftOut.length > 0 && {
      id: 'left-out',
      title: 'Left out',
      count: leftOut.length + page.leftOutOmitted,
      body: <LeftOutView page={page} />,
    },
    coverage && { id: 'coverage', title: 'Coverage', body: <CoverageView coverage={coverage} /> },
    suites.some(({ spans }) => spans.length > 0) && {
      id: 'timeline',
      title: 'Timeline',
      body: <Timeline suites={suites} />,
    },
    suites.length > 0 && { id: 'history', title: 'History', body: <HistoryView page={page} /> },
  ];
  return all.flatMap((view) => view || []);
}

/** The part of the address after `#`, so that the browser's history and a link both lead to a view. */
function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => addEventListener('hashchange', () => setFragment(location.hash)), []);
  return fragment.slice(1);
}

function CountBar({ counts }: Pick<Page, 'counts'>): VNode {
  const { passed = 0, failed = 0, flaky = 0, skipped = 0 } = counts ?? {};
  const parts = Object.entries({ failed, flaky, passed: passed - flaky, skipped }).filter(([, count]) => count > 0);
  return (
    <div class="counts">
      {parts.map(([state, count]) => (
        <span class={`fill ${state}`} style={{ flexGrow: count }} />
      ))}
    </div>
  );
}

export function App({ page, tests }: { page: Page; tests: Test[] }): VNode {
  const [views, fragment] = [viewsOf(page, tests), useFragment()];
  const shown = views.find(({ id }) => id === fragment) ?? views[0];
  // A bar that is all green would belie a run that has failed for another reason than its tests.
  const hasBar = page.counts && (page.status !== 'FAIL' || page.counts.failed > 0);
  return (
    <>
      <header>
        <p class="quiet">{page.facts.join(' · ')}</p>
        <h1>
          <Mark state={STATES[page.status]} />
          <span>{page.headline}</span>
        </h1>
        {page.suites.length > 0 && (
          <p>
            <Prose text={page.figures.join(' · ')} />
          </p>
        )}
        {hasBar && <CountBar counts={page.counts} />}
      </header>
      <nav aria-label="Views">
        {views.map((view) => (
          <a href={`#${view.id}`} aria-current={view === shown ? 'page' : undefined}>
            {view.title} {view.count !== undefined && <span class="count">{grouped(view.count)}</span>}
          </a>
        ))}
      </nav>
      <main>{shown?.body}</main>
    </>
  );
}
