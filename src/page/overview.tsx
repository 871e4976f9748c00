import type { VNode } from 'preact';
import type { FailureGroup, Page, PageFailure, PageProblem } from '../model/page.js';
import { FailureBody } from './failure.js';
import { Fold, grouped, List, Mark, Name, Omitted, PlaceLink, Prose, plural } from './parts.js';
import { NO_QUERY, search, type Test } from './search.js';
import { TestRow } from './tests.js';

const SLOWEST = 5;

function ProblemCard({ isError, code, message, suggestion, details, place }: PageProblem): VNode {
  return (
    <div class={`card problem ${isError ? 'failed' : 'flaky'}`}>
      <p>
        <strong>
          <Prose text={message} />
        </strong>{' '}
        {place && <PlaceLink place={place} />}
      </p>
      <p>
        <Prose text={suggestion} /> <span class="quiet">({code})</span>
      </p>
      {details && <pre>{details}</pre>}
    </div>
  );
}

const Title = ({ name, failure: { place, within } }: { name: string; failure: PageFailure }): VNode => (
  <span class="name">
    <Name text={name} />
    <span class="quiet">
      {[place && `${place.file}${place.line ? `:${place.line}` : ''}`, within].filter(Boolean).join(' · ')}
    </span>
  </span>
);

function Cause(props: { count: number; same: PageFailure[]; within?: string; isOpen: boolean }): VNode | null {
  const { count, same, within, isOpen } = props;
  const [first] = same;
  if (!first) return null;
  const title =
    count === 1 ? (
      <Title name={first.name} failure={first} />
    ) : (
      <Title
        name={`${plural(count, 'test')} failed with one error: ${first.message.split('\n', 1)[0]?.slice(0, 200)}`}
        failure={{ ...first, place: first.origin ?? first.place, within }}
      />
    );
  return (
    <Fold class="cause" title={title} isOpen={isOpen}>
      <FailureBody failure={first} />
      {count > 1 && (
        <Fold class="same" title={`The ${plural(count, 'test')}`}>
          <List items={same}>
            {(failure) => (
              <Fold class="cause" title={<Title name={failure.name} failure={failure} />}>
                <FailureBody failure={failure} />
              </Fold>
            )}
          </List>
          <Omitted count={count - same.length} noun="test" see="result.json" />
        </Fold>
      )}
    </Fold>
  );
}

function Group({ group, failures }: { group: FailureGroup; failures: PageFailure[] }): VNode {
  const { title, count, causes, isBlocking, open } = group;
  return (
    <section>
      <h2>
        {title} <span class="count">{grouped(count)}</span>
      </h2>
      <List items={causes} step={50} class={`cards ${isBlocking ? 'failed' : 'flaky'}`}>
        {(cause) => (
          <Cause
            count={cause.count}
            same={cause.listed.flatMap((place) => failures[place] ?? [])}
            within={cause.within}
            isOpen={causes.indexOf(cause) < open}
          />
        )}
      </List>
      <Omitted count={count - causes.reduce((sum, cause) => sum + cause.count, 0)} noun="failure" see="result.json" />
    </section>
  );
}

function Suites({ suites }: Pick<Page, 'suites'>): VNode {
  return (
    <section>
      <h2>Suites</h2>
      <List items={suites}>
        {({ name, state, counts, command }) => (
          <div class="row">
            <Mark state={state} />
            <span class="name">
              {name}
              {command && <code class="quiet">{command}</code>}
            </span>
            <span class="figure">
              {counts
                ? (['failed', 'passed', 'skipped'] as const)
                    .flatMap((kind) => (counts[kind] || kind === 'passed' ? `${grouped(counts[kind])} ${kind}` : []))
                    .join(', ')
                : state === 'passed' || state === 'failed'
                  ? 'no test counts'
                  : state}
            </span>
          </div>
        )}
      </List>
    </section>
  );
}

/** What has failed the run, and then what else is news. */
export function Overview({ page, tests }: { page: Page; tests: Test[] }): VNode {
  const { problems, groups, failures, notes, changedTests, suites } = page;
  const [errors, warnings] = [problems.filter((each) => each.isError), problems.filter((each) => !each.isError)];
  const hasAll = tests.some(({ state }) => state === 'passed');
  const slowest =
    hasAll && page.status === 'PASS' ? search(tests, { ...NO_QUERY, order: 'slowest' }).slice(0, SLOWEST) : [];
  return (
    <>
      {errors.length > 0 && (
        <section>
          <h2>{groups.length > 0 ? 'Errors' : 'Why it failed'}</h2>
          {errors.map(ProblemCard)}
        </section>
      )}
      {groups.map((group) => (
        <Group group={group} failures={failures} />
      ))}
      {warnings.length > 0 && (
        <section>
          <h2>Warnings</h2>
          {warnings.map(ProblemCard)}
        </section>
      )}
      <Omitted count={page.problemsOmitted} noun="problem" see="result.json" />
      {notes.length + changedTests.length > 0 && (
        <section>
          <h2>About this run</h2>
          {notes.map((note) => (
            <p>
              <Prose text={note} />
            </p>
          ))}
          {changedTests.map(({ title, count, names }) => (
            <Fold title={`${title}: ${plural(count, 'test')}`}>
              <List items={names.map((name) => ({ name }))}>
                {({ name }) => (
                  <div class="row">
                    <Name text={name} />
                  </div>
                )}
              </List>
              <Omitted count={count - names.length} noun="test" />
            </Fold>
          ))}
        </section>
      )}
      {suites.length > 0 && <Suites suites={suites} />}
      {slowest.some(({ ms }) => ms > 0) && (
        <section>
          <h2>Slowest tests</h2>
          <List items={slowest}>{(test) => <TestRow test={test} page={page} />}</List>
        </section>
      )}
    </>
  );
}
