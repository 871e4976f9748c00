import path from 'node:path';
import type { Steps } from '../frameworks/framework.js';
import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import { flagAmong } from '../frameworks/words.js';
import { isNarrowed, type Options, optionsOf } from '../model/options.js';
import type { Candidate, Detection, Invocation, Limits, Plan, Suite } from '../model/plan.js';
import { isError } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { relativeTo } from '../support/paths.js';
import { wordsForScript } from '../support/quote.js';
import { takersOf } from './args.js';
import { missingBrowserTests, usesBrowser, whyLeftOut, withServer } from './browser.js';
import { listedFiles, ownership, requestedFiles, testFilesOf } from './files.js';
import { nothingToRun } from './nothing.js';

const TARGETED_MS = 60_000;
const SILENCE_MS = 300_000;
const SUITE_MS = 30 * 60_000;

function limitsOf(options: Options): Limits {
  const { timeout, testTimeout: testMs } = options;
  if (timeout !== undefined) return { totalMs: timeout, testMs };
  return options.mode === 'targeted' && options.expect !== 'green'
    ? { totalMs: TARGETED_MS, testMs }
    : { totalMs: SUITE_MS, idleMs: SILENCE_MS, testMs };
}

function coverageOf(options: Options): Suite['coverage'] {
  if (options.coverage === 'false') return 'off';
  const isGated = Object.keys(options.coverageThreshold).length > 0;
  return options.coverage === 'true' || (isGated && options.coverageFiles.length === 0) ? 'on' : 'auto';
}

/**
 * Words added to a script reach only its last command, and not even that through a second `npm run`. So a known
 * runner gets them from its hook, and they go on the command line only where that is all there is.
 */
function commandOf({ command, directory, invocations, origin, work }: Candidate, options: Options, files: string[]) {
  const { args, shell } = options;
  const isHooked = invocations.length > 0;
  if (isHooked && origin !== 'detected') return { command, runnerArgs: args };
  // These refuse a path, and what they start has a hook.
  const takesNoFiles = isHooked || work?.at(-1)?.words.some((word) => /^(tox|nox)$/.test(word));
  const words = takesNoFiles ? args : [...args, ...files.map((file) => path.posix.relative(directory, file))];
  const separator = /^npm (t|test|run \S+)$/.test(command) ? ' --' : '';
  const added = wordsForScript(words, origin === 'command' ? shell : 'bash');
  return { command: words.length > 0 ? `${command}${separator} ${added}` : command, runnerArgs: [] };
}

/** A flag or a setting with which a failure keeps later tests from running. */
function bailOf({ framework, directory, args, env }: Invocation, more: string[], repository: Repository) {
  const { stopFlag, stopsEarly } = frameworkNamed(framework)?.explains ?? {};
  const words = [...args, ...more];
  const flag = stopFlag && flagAmong([...words, ...Object.values(env).flatMap((value) => value.split(' '))], stopFlag);
  return flag ? `${framework} is given ${flag}` : stopsEarly?.(words, new Project(repository, directory));
}

function nameOf(candidate: Candidate, all: readonly Candidate[]): string {
  const { framework, directory } = candidate;
  const needsFolder = directory !== '.' && all.some((other) => other.directory !== directory);
  const turn = all.filter((other) => other.framework === framework && other.directory === directory).indexOf(candidate);
  return `${needsFolder ? `${directory} (${framework})` : framework}${turn > 0 ? ` ${turn + 1}` : ''}`;
}

/** `options` are as they hold for this suite. */
export function suiteOf<C extends Candidate>(candidate: C, files: string[], options: Options, repository: Repository) {
  const [limits, coverage] = [limitsOf(options), coverageOf(options)];
  const asked = { filters: options.filter, tags: options.tag, limits, coverage, askedArgs: options.args };
  const { build: ourBuild, ...steps }: Partial<Steps> =
    frameworkNamed(candidate.framework)?.selects?.command?.(candidate, { ...options, ...asked, files }, repository) ??
    {};
  return {
    ...candidate,
    ...commandOf(candidate, options, files),
    ...steps,
    ourBuild,
    ...asked,
    files: files.length > 0 ? files : undefined,
    hasTestFiles: () => isNarrowed(options) || testFilesOf(candidate, repository).length > 0,
    container: options.container,
    bail: candidate.invocations.map((call) => bailOf(call, options.args, repository)).find(Boolean),
  };
}

export const droppedFor = ({ directory, framework }: Candidate, reason: string) => ({ directory, framework, reason });

/** Applies the options to what was detected. */
export function makePlan(detection: Detection, options: Options, repository: Repository): Plan {
  const dropped = [...detection.dropped];
  const candidates = detection.candidates.filter((candidate, _, all) => {
    const reason = whyLeftOut(candidate, all, options, repository);
    if (reason) dropped.push({ ...droppedFor(candidate, reason), isOnPurpose: true });
    return !reason;
  });
  const foreign = candidates.some(({ origin }) => origin === 'command') ? undefined : detection.foreign;
  const isWebProject = detection.webEvidence !== undefined || detection.candidates.some(usesBrowser);

  const { requests, problems: fileProblems } = requestedFiles(options, repository, candidates);
  const selection = { files: requests, filters: options.filter, tags: options.tag };
  const problems = [...detection.problems, ...(candidates.length > 0 || options.files.length > 0 ? fileProblems : [])];
  if (candidates.length === 0 && !problems.some(isError))
    problems.push(
      nothingToRun(
        detection,
        options,
        new Project(repository, relativeTo(repository.root, options.workingDirectory) ?? '.'),
      ),
    );
  if (problems.some(isError)) return { suites: [], isWebProject, selection, dropped, problems, foreign };

  const applied = options.expect === 'green' ? { ...options, filter: [], tag: [] } : options;
  const requested = options.expect === 'green' ? [] : unique(requests.flatMap((request) => request.files));
  const owns = ownership(candidates, repository);
  const filesOf = (candidate: Candidate): string[] => requested.filter((file) => owns(candidate, file));
  const chosen = candidates.filter((candidate) => requested.length === 0 || filesOf(candidate).length > 0);
  const takers = takersOf(options.args, chosen);
  const suites = chosen.map((candidate): Suite => {
    const own = optionsOf(candidate, takers.includes(candidate) ? applied : { ...applied, args: [] });
    const listed = listedFiles(candidate, options, repository);
    const { problems: more = [], ...suite } = suiteOf(
      candidate,
      requested.length > 0 ? filesOf(candidate) : listed.files,
      own,
      repository,
    );
    problems.push(
      ...listed.problems,
      ...more.filter((problem) => !problems.some(({ message }) => message === problem.message)),
    );
    return withServer({ ...suite, name: candidate.name ?? nameOf(candidate, candidates) }, own, repository);
  });
  problems.push(...missingBrowserTests(detection, suites, options));
  return { suites, isWebProject, selection, dropped, problems, foreign };
}
