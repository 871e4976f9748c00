import { browserCounts, distinctFailures, type RunResult } from '../model/result.js';
import { GATE_VERSION } from '../model/stored.js';
import { formatDuration } from '../support/duration.js';
import { clip, firstLine, grouped } from '../support/text.js';
import * as md from './markdown.js';
import { countWords, frameworksOf, NOT_AVAILABLE, percentText } from './words.js';

const MOST_FAILURES = 1000;

/** Bare where YAML reads it back as the same text, since these files are read with grep as often as with a parser. */
function scalar(raw: string): string {
  const isBare =
    /^[\p{L}\d_][\p{L}\d_./,+ -]*(?<! )$/u.test(raw) &&
    !/^(true|false|null|yes|no|on|off|y|n|[\d_.,+e-]+|0[xob][\da-f_]+)$/i.test(raw);
  return isBare ? raw : JSON.stringify(raw);
}

function summaryOf({ status, reason, counts, durationMs }: RunResult): string {
  const tally = counts && `${countWords(counts).join(', ')} in ${formatDuration(durationMs)}.`;
  return status === 'PASS' && tally
    ? tally
    : [md.prose(/[.!?]$/.test(reason) ? reason : `${reason}.`), tally].filter(Boolean).join(' ');
}

/** `treeHash` is that of the files which were tested, where that is known. */
export function renderGateFile(result: RunResult, treeHash: string | undefined): string {
  const { status, date, branch = 'unknown', counts, coverage, failures } = result;
  const browser = browserCounts(result.suites);
  const fields = {
    status,
    date,
    branch: scalar(branch),
    framework: scalar(frameworksOf(result)),
    mode: result.merged?.mode ?? result.mode,
    total: counts?.total,
    passed: counts?.passed,
    failed: counts?.failed,
    skipped: counts?.skipped,
    duration: formatDuration(result.durationMs),
    browser_tests: browser ? true : result.isWebProject ? false : undefined,
    browser_passed: browser?.passed,
    browser_console_errors: browser?.consoleErrors,
    coverage: coverage?.lines ? percentText(coverage.lines) : 'not measured',
    version: GATE_VERSION,
    commit: scalar(result.commit ?? 'unknown'),
    tree: scalar(treeHash ?? 'unknown'),
  };
  const listed = failures
    .slice(0, MOST_FAILURES)
    .map(({ name, message }) => `- ${md.text(name)}: ${md.text(clip(firstLine(message), 200))}`);
  const more = distinctFailures(result) - listed.length;
  return `${md.paragraphs(
    ['---', ...Object.entries(fields).map(([key, value]) => `${key}: ${value ?? NOT_AVAILABLE}`), '---'].join('\n'),
    '# Test Gate',
    `Result: ${status}\nDate: ${date}\nBranch: ${md.text(branch)}`,
    '## Summary',
    summaryOf(result),
    listed.length > 0 && `## Failing Tests\n\n${listed.join('\n')}`,
    more > 0 && `… and ${grouped(more)} more.`,
  )}\n`;
}
