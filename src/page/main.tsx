import { render } from 'preact';
import type { Page, PageTests } from '../model/page.js';
import { App } from './app.js';
import { SourceUrl } from './parts.js';
import { testsOf } from './search.js';

// The code of `report.html`, which runs in the browser. The run comes after it in the same file.

const dataOf = <Data,>(id: string): Data => JSON.parse(document.getElementById(id)?.textContent ?? '');

const page = dataOf<Page>('page-data');
const tests = testsOf(dataOf<PageTests[]>('test-data'));
document.title = [page.headline, ...page.facts.slice(0, -1)].join(' · ');
render(
  <SourceUrl.Provider value={page.sourceUrl}>
    <App page={page} tests={tests} />
  </SourceUrl.Provider>,
  document.body.appendChild(document.createElement('div')),
);
