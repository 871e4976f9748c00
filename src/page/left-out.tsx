import type { VNode } from 'preact';
import type { Page } from '../model/page.js';
import { grouped, List, Mark, Omitted, PlaceLink, Prose, plural } from './parts.js';

/** The tests that the checkout holds and that did not run. */
export function LeftOutView({ page: { leftOut, leftOutOmitted } }: { page: Page }): VNode {
  const groups = [
    { title: 'Nothing runs these', items: leftOut.filter(({ isOnPurpose }) => !isOnPurpose) },
    { title: 'Left out on purpose', items: leftOut.filter(({ isOnPurpose }) => isOnPurpose) },
  ].filter(({ items }) => items.length > 0);
  return (
    <>
      {groups.map(({ title, items }) => (
        <section>
          <h2>
            {title} <span class="count">{grouped(items.length)}</span>
          </h2>
          <List items={items}>
            {({ place, tests, isOnPurpose, reason }) => (
              <div class="row">
                <Mark state={isOnPurpose ? 'skipped' : 'failed'} />
                <span class="name">
                  <PlaceLink place={place} />
                  <span class="quiet">
                    <Prose text={reason} />
                  </span>
                </span>
                <span class="figure">{tests ? plural(tests, 'test') : ''}</span>
              </div>
            )}
          </List>
        </section>
      ))}
      <Omitted count={leftOutOmitted} noun="file" see="result.json" />
    </>
  );
}
