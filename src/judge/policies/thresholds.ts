import path from 'node:path';
import { FRAMEWORKS } from '../../frameworks/index.js';
import type { ChangedLines } from '../../model/change.js';
import { type Coverage, GATED, gatedRatio, meets, percent, type Thresholds } from '../../model/coverage.js';
import type { Options } from '../../model/options.js';
import { error, isError, type Problem, warning } from '../../model/problem.js';
import { grouped, listOf } from '../../support/text.js';
import type { Facts } from '../facts.js';

// `coverage-threshold`: each minimum must be met, by coverage that was measured.

export function coverageProblems(coverage: Coverage | undefined, thresholds: Thresholds): Problem[] {
  return GATED.flatMap((key) => {
    const [minimum, ratio] = [thresholds[key], gatedRatio(coverage, key)];
    if (minimum === undefined) return [];
    const metric = key === 'patch' ? 'the changed lines' : key;
    if (coverage && !ratio && key === 'patch')
      return error(
        'coverage-missing',
        'The threshold on changed lines cannot be checked, since there is no commit to compare with.',
        'Set `base` to a branch or commit that can be fetched, or check out with `fetch-depth: 0`.',
      );
    if (!ratio) {
      const suggestion = coverage
        ? `The coverage reports do not measure ${metric}. Turn that on in the tool, or drop this threshold.`
        : 'Check that a coverage tool is installed and that the tests load some source file, or name a report in `coverage-files`. When merging results, set `coverage: true` in the test jobs.';
      return error(
        'coverage-missing',
        `There is no coverage data for the threshold of ${minimum}% of ${metric}.`,
        suggestion,
      );
    }
    const more = ratio.total === coverage?.[key]?.total ? '' : ', with files that the report counts and does not list';
    const message = `Coverage of ${metric} is ${percent(ratio)}% (${grouped(ratio.covered)} of ${grouped(ratio.total)}${more}), below the threshold of ${minimum}%.`;
    if (meets(ratio, minimum)) return [];
    const unloaded = key === 'patch' ? coverage?.patch?.unloaded : undefined;
    return unloaded
      ? error(
          'coverage-below-threshold',
          `${message} No coverage report lists ${listOf(unloaded)}, so nothing there is covered.`,
          'Add a test that loads it, and have the coverage tool include it. If it is not source code, list it under `exclude` in .github/test-runner.yml.',
        )
      : error('coverage-below-threshold', message, 'Add tests for the files with the lowest coverage.');
  });
}

/** A threshold is for all of the code, and the other suites' coverage would pass for it. */
function unmeasuredSuites({ coverageThreshold, coverageFiles }: Options, problems: readonly Problem[]): Problem[] {
  const lacking = problems.find(({ code }) => code === 'coverage-tool-missing');
  if (!lacking || Object.keys(coverageThreshold).length === 0 || coverageFiles.length > 0) return [];
  const message = `\`coverage-threshold\` cannot be checked, since the coverage of ${lacking.suite ?? 'a suite'} was not measured.`;
  return [
    error('coverage-missing', message, `${lacking.suggestion} Or name the reports that count in \`coverage-files\`.`),
  ];
}

/** Changed code that no report lists and that is not taken for source, such as a script. */
function unmeasuredChanges(coverage: Coverage | undefined, changed: ChangedLines = {}): Problem[] {
  const measured = new Set([...(coverage?.files ?? []).map((file) => file.path), ...(coverage?.patch?.unloaded ?? [])]);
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

export const thresholdProblems = ({ options: { coverageThreshold }, coverage, changed }: Facts): Problem[] => [
  ...coverageProblems(coverage, coverageThreshold),
  ...(coverageThreshold.patch === undefined ? [] : unmeasuredChanges(coverage, changed)),
];

/** Coverage that was asked for, and that some suite or all have not measured. */
export function unmeasuredProblems({ options, coverage }: Facts, found: readonly Problem[]): Problem[] {
  if (coverage || options.shard) return unmeasuredSuites(options, found);
  if (options.coverage !== 'true' || found.some((each) => isError(each) || each.code.startsWith('coverage-')))
    return [];
  return [
    warning(
      'coverage-tool-missing',
      'Coverage tool not available. Running tests without coverage.',
      'Install a coverage tool for the test framework, and name its report in `coverage-files`. If there is one, the tests loaded no source file.',
    ),
  ];
}
