import { packageManagerOf, scriptOf } from '../frameworks/javascript/packages.js';
import { Project } from '../frameworks/project.js';
import { python } from '../frameworks/python/language.js';
import { isNarrowed, type Options } from '../model/options.js';
import type { Candidate, Detection, Suite } from '../model/plan.js';
import { error, type Problem, UsageError, warning } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { shellLine } from '../support/quote.js';
import { browserOf } from './files.js';

const HELPER = 'scripts/with_server.py';
const HELPERS_PORT = '5173';

export const usesBrowser = (candidate: Candidate): boolean => [candidate, ...candidate.invocations].some(browserOf);

/** Why a browser suite is left out on purpose. One that nobody has asked for must not fail for want of a set-up. */
export function whyLeftOut(candidate: Candidate, all: readonly Candidate[], options: Options, repository: Repository) {
  const { browserTests, server, serverUrl, files } = options;
  const [browser, project] = [browserOf(candidate), new Project(repository, candidate.directory)];
  if (!browser) return undefined;
  if (browserTests === 'off') return '`browser-tests` is off';
  const isAskedFor =
    candidate.origin === 'command' ||
    candidate.command === packageManagerOf(project).test ||
    candidate.name ||
    browserTests === 'required' ||
    server ||
    serverUrl ||
    files.length > 0 ||
    options.framework ||
    options.mode === 'e2e' ||
    all.length === 1;
  return isAskedFor ? undefined : browser.staysOut?.(project);
}

/** Where a browser suite's dev server comes from: the `server` option, the suite itself, the helper script, or someone else. */
export function withServer(suite: Suite, options: Options, repository: Repository): Suite {
  const project = new Project(repository, suite.directory);
  const needed = browserOf(suite)?.serverNeededBy(project);
  const url = options.serverUrl ?? needed?.url;
  if (options.server && usesBrowser(suite)) {
    if (url) return { ...suite, server: { url, command: options.server } };
    throw new UsageError(
      '`server` is set, but test-runner has no address at which to wait for it.',
      'Set `server-url` to its address.',
    );
  }
  // A script may start the server in any way.
  if (!needed || needed.startsItself || suite.origin !== 'detected') return suite;
  const script = ['dev', 'start'].find((name) => scriptOf(project, name));
  if (!project.has(HELPER) || !script) return url ? { ...suite, server: { url } } : suite;
  const port = (url && new URL(url).port) || HELPERS_PORT;
  const server = `${packageManagerOf(project).name} run ${script}`;
  const helper = [...python(project), HELPER, '--server', server, '--port', port, '--'];
  return { ...suite, command: `${shellLine(helper)} ${suite.command}` };
}

export function missingBrowserTests({ webEvidence }: Detection, suites: readonly Suite[], options: Options): Problem[] {
  const isRequired = options.browserTests === 'required';
  if (options.browserTests === 'off' || isNarrowed(options) || suites.some(usesBrowser) || !(webEvidence || isRequired))
    return [];
  const message = `${webEvidence ? 'Web project detected but no' : 'No'} playwright.config found — add Playwright for e2e testing.`;
  const suggestion = `${webEvidence ? `It counts as a web project since ${webEvidence}. ` : ''}If it needs no browser tests, set \`browser-tests: off\` (CLI: \`--browser-tests off\`).`;
  return [(isRequired ? error : warning)('no-browser-tests', message, suggestion)];
}
