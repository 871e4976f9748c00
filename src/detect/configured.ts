import type { Configuration, ConfiguredSuite } from '../model/options.js';
import type { Detection } from '../model/plan.js';
import { error } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { isWithin } from '../support/paths.js';
import { type DetectOptions, detect } from './detect.js';
import { exclusionOf } from './exclusion.js';

/** What to detect with: for the whole run, or for one suite of the config file. */
type OptionsFor = (suite?: ConfiguredSuite) => DetectOptions;

function addSuite(repository: Repository, suite: ConfiguredSuite, optionsFor: OptionsFor, all: Detection): void {
  const { name, directory, build, env, own } = suite;
  const [{ command }, chosen] = [own, optionsFor().framework];
  const found = repository.exists(directory) && detect(repository, optionsFor(suite));
  if (!found || found.candidates.length === 0) {
    const message = `The suite "${name}" has ${found ? 'no tests that can be detected in' : 'no folder'} ${directory}.`;
    const suggestion = 'Check its `directory` in .github/test-runner.yml, or give it a `command`.';
    all.problems.push(error('file-not-found', message, suggestion));
    return;
  }
  const candidates = found.candidates.map((candidate, index) => ({
    ...candidate,
    env: { ...candidate.env, ...env },
    own,
    name: found.candidates.length > 1 ? `${name}: ${candidate.directory} (${candidate.framework})` : name,
    reason: command ? 'the config file gives this command' : `the config file lists it, and ${candidate.reason}`,
    // A build step serves all that is found in the suite's folder.
    build: index === 0 ? build : undefined,
  }));
  all.candidates.push(...candidates.filter((each) => !chosen || each.framework === chosen));
  all.dropped.push(...found.dropped);
  all.foreign.push(...found.foreign);
  all.problems.push(...found.problems);
  all.webEvidence ??= found.webEvidence;
}

/** The suites that the config file lists, in its order, or without such a list, those that are detected. */
export function detectConfigured(repository: Repository, asked: OptionsFor, configuration: Configuration): Detection {
  const optionsFor: OptionsFor = (suite) => ({ ...asked(suite), isExcluded: exclusionOf(configuration) });
  const options = optionsFor();
  const listed = options.command
    ? []
    : configuration.suites.filter(({ directory }) => isWithin(options.directory, directory));
  if (listed.length === 0) return detect(repository, options);
  const checked = ['the suites of the config file'];
  const all: Detection = { candidates: [], dropped: [], foreign: [], problems: [], checked };
  for (const suite of listed) addSuite(repository, suite, optionsFor, all);
  return all;
}
