import { GATE_VERSION } from '../model/stored.js';
import { countsOf, sumBrowserCounts } from '../record/record.js';
import { distinctFailures, frameworksOf, type RunResult } from '../record/result.js';
import { firstErrorLine } from './failure.js';
import * as md from './markdown.js';
import { andMore, countWords, leftOutWords, NOT_AVAILABLE, percentText, whyFailuresPass } from './words.js';

const MOST_FAILURES = 1000;

/** Bare where YAML reads it back as the same text, since these files are read with grep as often as with a parser. */
function scalar(raw: string): string {
  const isBare =
    /^(?![./,+ -])[\w\xc0-\u1fff\u2c00-\ud7ff./,+ -]+(?<! )$/.test(raw) &&
    !/^(true|false|null|yes|no|on|off|y|n|[\d_.,+e-]+|0[xob][\da-f_]+)$/i.test(raw);
  return isBare ? raw : JSON.stringify(raw);
}

function summaryLine(result: RunResult): string {
  const [{ status, reason, summary }, counts] = [result, countsOf(result)];
  const tally = counts && `${countWords(counts).join(', ')} in ${summary.duration}.`;
  const why = whyFailuresPass(result);
  if (status === 'PASS' && tally) return why ? `${tally} ${md.prose(why)}` : tally;
  return [md.prose(/[.!?]$/.test(reason) ? reason : `${reason}.`), tally].filter(Boolean).join(' ');
}

/** `treeHash` is that of the files which were tested, where that is known. */
export function renderGateFile(result: RunResult, treeHash: string | undefined): string {
  const { status, date, summary, coverage, failures } = result;
  const branch = result.branch ?? 'unknown';
  const browser = sumBrowserCounts(result.suites);
  const fields = {
    status,
    date,
    branch: scalar(branch),
    framework: scalar(frameworksOf(result)),
    mode: result.testedAs ?? result.mode,
    total: summary.total,
    passed: summary.passed,
    failed: summary.failed,
    skipped: summary.skipped,
    duration: summary.duration,
    browser_tests: browser ? true : result.web_project ? false : undefined,
    browser_passed: browser?.passed,
    browser_console_errors: browser?.console_errors,
    coverage: coverage?.lines ? percentText(coverage.lines) : 'not measured',
    version: GATE_VERSION,
    commit: scalar(result.commit ?? 'unknown'),
    tree: scalar(treeHash ?? 'unknown'),
  };
  const leftOut = leftOutWords(result);
  const shown = failures.slice(0, MOST_FAILURES);
  const listed = shown.map((failure) => `- ${md.text(failure.test_name)}: ${md.text(firstErrorLine(failure))}`);
  return `${md.paragraphs(
    ['---', ...Object.entries(fields).map(([key, value]) => `${key}: ${value ?? NOT_AVAILABLE}`), '---'].join('\n'),
    '# Test Gate',
    `Result: ${status}\nDate: ${date}\nBranch: ${md.text(branch)}`,
    '## Summary',
    summaryLine(result),
    leftOut && `${md.prose(leftOut)}.`,
    listed.length > 0 && `## Failing Tests\n\n${listed.join('\n')}`,
    andMore(distinctFailures(result) - listed.length),
  )}\n`;
}
