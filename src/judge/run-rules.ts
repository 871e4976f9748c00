import path from 'node:path';
import { FRAMEWORKS } from '../frameworks/index.js';
import type { ChangedLines } from '../model/change.js';
import { type Coverage, GATED, meets, percent, type Thresholds } from '../model/coverage.js';
import type { Options } from '../model/options.js';
import type { Selection } from '../model/plan.js';
import { error, type Problem, warning } from '../model/problem.js';
import { type Counts, executed, type SuiteResult, selectionKey } from '../model/result.js';
import { groupBy } from '../support/collections.js';
import { grouped, listOf, plural } from '../support/text.js';

const NEEDS_REPORTS = 'Have the runner write JUnit XML, and name that file in `reports`.';

/** Each file, filter and tag that was asked for must have led to a test that was executed. */
export function selectionProblems({ files, filters, tags }: Selection, suites: readonly SuiteResult[]): Problem[] {
  const matched = new Set(suites.flatMap(({ findings }) => findings.matched));
  const blind = suites.filter(({ findings }) => !findings.counts);
  const missed = (option: 'files' | 'filter' | 'tag', items: readonly string[]): string[] =>
    items.filter((item) => !matched.has(selectionKey(option, item)));
  const wasHandedToBlind = (paths: readonly string[]): boolean =>
    blind.some(({ ran }) => ran?.suite.files?.some((file) => paths.includes(file)));
  const named = [
    ...missed('filter', filters).map((item) => ['filter', item]),
    ...missed('tag', tags).map((item) => ['tag', item]),
  ];
  return [
    ...missed(
      'files',
      files.filter((request) => !wasHandedToBlind(request.files)).map(({ asked }) => asked),
    ).map((asked) =>
      error(
        'no-match',
        `No test in ${asked} was executed.`,
        "Check that it holds tests that are not skipped or filtered out, and that the runner's configuration includes it.",
      ),
    ),
    ...named.map(([option, item]) =>
      blind.length === suites.length
        ? error(
            'option-not-applied',
            `There is no telling whether a test with the ${option} "${item}" ran, since the runner is not a known one.`,
            `Pass the runner's own flag in \`args\`. ${NEEDS_REPORTS}`,
          )
        : error(
            'no-match',
            `No test that was executed matches the ${option} "${item}".`,
            `${option === 'filter' && item?.includes('=') ? 'For a category or a trait, use `tag`. Otherwise check' : 'Check'} the spelling. A ${option} is plain text, and cannot reach a test that is skipped, that the project deselects, or that exists only once its parent runs.`,
          ),
    ),
  ];
}

/** Only a hook can hand these options to a runner. */
export function unappliedOptions(
  { filter, tag, testTimeout, retries, mode }: Options,
  suites: readonly SuiteResult[],
): Problem[] {
  return suites.flatMap(({ name, findings }) => {
    if (mode === 'report' || findings.runners.length > 0) return [];
    // Stated durations are checked against the time limit afterwards.
    const given = [
      filter.length > 0 && 'filter',
      tag.length > 0 && 'tag',
      testTimeout && !findings.counts && 'test-timeout',
      retries > 0 && 'retries',
    ];
    const message = (option: string): string => `\`${option}\` was not applied, since the runner is not a known one.`;
    return given.flatMap((option) =>
      option
        ? warning('option-not-applied', message(option), "Pass the runner's own flag in `args`.", { suite: name })
        : [],
    );
  });
}

export function countProblems(counts: Counts | undefined, minTests: number | undefined): Problem[] {
  if (!counts) {
    return minTests
      ? [
          error(
            'too-few-tests',
            `\`min-tests\` is ${grouped(minTests)}, but the number of tests is not known.`,
            NEEDS_REPORTS,
          ),
        ]
      : [];
  }
  if (counts.total === 0)
    return [
      error(
        'no-tests',
        'No test was executed.',
        'Check that the runner finds the tests, and that the reports are those of this run.',
      ),
    ];
  if (executed(counts) === 0) {
    return [
      error(
        'no-tests',
        `No test was executed: ${plural(counts.skipped, 'test')} skipped.`,
        'Find what makes them skip, such as a missing variable or service.',
      ),
    ];
  }
  if (executed(counts) >= (minTests ?? 0)) return [];
  const message = `Only ${plural(executed(counts), 'test')} executed, and \`min-tests\` is ${grouped(minTests ?? 0)}.`;
  return [error('too-few-tests', message, 'Find the tests that went missing, or lower `min-tests`.')];
}

export function coverageProblems(coverage: Coverage | undefined, thresholds: Thresholds): Problem[] {
  return GATED.flatMap((key) => {
    const [minimum, ratio] = [thresholds[key], coverage?.[key]];
    if (minimum === undefined) return [];
    const metric = key === 'patch' ? 'the changed lines' : key;
    if (coverage && !ratio && key === 'patch')
      return error(
        'coverage-missing',
        'The threshold on changed lines cannot be checked, since the change is not known.',
        'Set `base` to a branch or commit that can be fetched, or check out with `fetch-depth: 0`.',
      );
    if (!ratio) {
      const suggestion = coverage
        ? `The coverage reports do not measure ${metric}. Turn that on in the tool, or drop this threshold.`
        : 'Check that a coverage tool is installed and that the tests load some source file, or name a report in `coverage-files`. For the reporter, give its jobs `coverage: true`.';
      return error(
        'coverage-missing',
        `There is no coverage data for the threshold of ${minimum}% of ${metric}.`,
        suggestion,
      );
    }
    const message = `Coverage of ${metric} is ${percent(ratio)}% (${grouped(ratio.covered)} of ${grouped(ratio.total)}), below the threshold of ${minimum}%.`;
    return meets(ratio, minimum)
      ? []
      : error('coverage-below-threshold', message, 'Add tests for the files with the lowest coverage.');
  });
}

/** A threshold is for all of the code, and the other suites' coverage would pass for it. */
export function unmeasuredSuites(
  { coverageThreshold, coverageFiles }: Options,
  problems: readonly Problem[],
): Problem[] {
  const lacking = problems.find(({ code }) => code === 'coverage-tool-missing');
  if (!lacking || Object.keys(coverageThreshold).length === 0 || coverageFiles.length > 0) return [];
  const message = `The threshold cannot be checked, since ${lacking.suite ?? 'a suite'} was not measured.`;
  return [
    error('coverage-missing', message, `${lacking.suggestion} Or name the reports that count in \`coverage-files\`.`),
  ];
}

/** Most tools list only the files that a test has loaded, so a new file without any test would meet every threshold. */
export function unmeasuredChanges(coverage: Coverage | undefined, changed: ChangedLines = {}): Problem[] {
  const measured = new Set(coverage?.files.map((file) => file.path));
  const endings = new Set([...measured].map((file) => path.posix.extname(file)));
  const isCode = (file: string): boolean =>
    endings.has(path.posix.extname(file)) &&
    !/\.(d|config)\./.test(file) &&
    !FRAMEWORKS.some(
      ({ language, isTestFile }) => language.isSource(file) && /test|spec/i.test(file) && isTestFile(file),
    );
  const files = Object.keys(changed).filter((file) => changed[file]?.length && !measured.has(file) && isCode(file));
  const message = `No coverage report lists ${listOf(files)}, so the threshold on changed lines says nothing of ${files.length > 1 ? 'them' : 'it'}.`;
  return files.length > 0
    ? [
        warning(
          'coverage-missing',
          message,
          "Have the coverage tool include the files that no test loads, as Vitest's `coverage.include` and Jest's `collectCoverageFrom` do.",
        ),
      ]
    : [];
}

export function outcomeProblems(outcome: Options['outcome']): Problem[] {
  if (outcome === undefined || outcome === 'success') return [];
  const message = `The step that ran the tests ended in "${outcome}".`;
  return [error('step-outcome', message, "Read that step's log: its reports may not show all that went wrong.")];
}

/** In a feature gate, each type must have a test that passed. */
export function typeProblems(suites: readonly SuiteResult[]): Problem[] {
  const typed = suites.filter(({ ran }) => ran?.suite.type && !ran.suite.type.isRest);
  return groupBy(typed, ({ ran }) => ran?.suite.type?.name ?? '').flatMap((same) =>
    same.some(({ findings }) => findings.counts?.passed)
      ? []
      : error(
          'no-tests',
          `No ${same[0].ran?.suite.type?.name} test passed.`,
          'Each type of a feature needs one that runs and passes.',
        ),
  );
}
