// Every example of the manual, run against dist/.
import { describe, expect, test } from 'vitest';
import { withGitHub } from '../helpers/events.js';
import { ON_WINDOWS } from '../helpers/project.js';
import { examplesOf, PAGES } from './pages.js';
import { play } from './play.js';
import { SCENARIOS } from './scenarios.js';

/** These are about this repository, and not about a user's. */
const FOR_DEVELOPERS = /^docs\/(development\/|internals|performance)/;
const EXAMPLES = Object.assign({}, ...PAGES.filter((page) => !FOR_DEVELOPERS.test(page)).map(examplesOf));

test('each section with an example has a scenario in scenarios.js, and no other has', () => {
  expect(Object.keys(SCENARIOS).sort()).toEqual(Object.keys(EXAMPLES).sort());
});

describe.skipIf(ON_WINDOWS).concurrent('the example of', () => {
  for (const [section, scenario] of Object.entries(SCENARIOS))
    withGitHub(section, async (github, expect) => {
      const [shown, used] = scenario.replacing ?? ['', ''];
      const blocks = EXAMPLES[section].map(({ lang, text }) => ({ lang, text: text.replace(shown, used) }));
      const runs = await play(blocks, scenario, github);
      expect(runs, runs.map(({ log }) => log).join('\n')).toMatchObject(scenario.gives);
    });
});
