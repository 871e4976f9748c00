import type { VNode } from 'preact';
import type { CoveredLine, PageCoverage } from '../model/page.js';
import { Fold, grouped, List, Meter, Omitted, PlaceLink, plural } from './parts.js';

const OPEN_FILES = 5;

function Excerpt({ lines }: { lines: CoveredLine[] }): VNode {
  const width = String(lines.at(-1)?.line).length;
  return (
    <pre class="lines">
      {lines.map(({ line, text = '', isChanged, isCovered }, at) => {
        const kind = !isChanged || isCovered === undefined ? 'around' : isCovered ? 'covered' : 'uncovered';
        const mark = { around: ' ', covered: '✓', uncovered: '✕' }[kind];
        const follows = at === 0 || lines[at - 1]?.line === line - 1;
        return (
          <>
            {!follows && <span class="around">{'  ⋮\n'}</span>}
            <span class={kind}>{`${mark} ${String(line).padStart(width)} | ${text}\n`}</span>
          </>
        );
      })}
    </pre>
  );
}

function Changed({ changed = [], changedOmitted }: PageCoverage): VNode {
  return (
    <section>
      <h2>Changed lines</h2>
      <p class="quiet">
        {changed.length > 0 ? '✓ a test ran the line, ✕ none did.' : 'The change has no line that a test could run.'}
      </p>
      <List items={changed} class="cards">
        {(entry) => (
          <Fold
            class="cause"
            isOpen={changed.indexOf(entry) < OPEN_FILES}
            title={
              <span class="name">
                {entry.file}
                <span class="quiet">
                  {grouped(entry.covered)} of {plural(entry.total, 'changed line')} covered
                </span>
              </span>
            }
          >
            <div class="failure">
              <Excerpt lines={entry.lines} />
              <Omitted count={entry.omitted} noun="changed line" see="cobertura.xml" />
            </div>
          </Fold>
        )}
      </List>
      <Omitted count={changedOmitted} noun="changed file" see="cobertura.xml" />
    </section>
  );
}

export function CoverageView({ coverage }: { coverage: PageCoverage }): VNode {
  return (
    <>
      <section>
        <h2 class="unseen">Coverage</h2>
        <div class="tiles">
          {coverage.totals.map(({ name, percent, covered, total, minimum, holds }) => (
            <div class={`card ${holds ? '' : 'failed'}`}>
              <p class="quiet">{name}</p>
              <p class="large">{percent}%</p>
              <Meter share={percent / 100} state={holds ? 'passed' : 'failed'} />
              <p class="quiet">
                {grouped(covered)} of {grouped(total)}
                {minimum !== undefined && `, ${holds ? 'meets' : 'below'} the minimum of ${minimum}%`}
              </p>
            </div>
          ))}
        </div>
      </section>
      {coverage.changed && <Changed {...coverage} />}
      <section>
        <h2>Files, the least covered first</h2>
        <List items={coverage.files} step={50}>
          {({ file, percent, total, uncovered }) => (
            <div class="row">
              <span class="name">
                <PlaceLink place={{ file }} />
                <span class="quiet">
                  {plural(total, 'line')}
                  {uncovered && `, not covered: ${uncovered}`}
                </span>
              </span>
              <Meter share={percent / 100} state="passed" />
              <span class="figure">{percent}%</span>
            </div>
          )}
        </List>
        <Omitted count={coverage.filesOmitted} noun="file" see="cobertura.xml" />
      </section>
    </>
  );
}
