import { decoderFor } from '../support/encoding.js';
import { chunksOf } from '../support/files.js';
import { toPosix } from '../support/paths.js';
import { withoutColour } from '../support/text.js';
import { isEarlierOutput } from './discovery.js';
import { LONGEST_BANNER, PAGE } from './file.js';
import type { Holds, XmlFormat } from './format.js';
import { holdsOf, LINE_FORMATS } from './lists/lines.js';
import { survey } from './survey.js';

/** What a file in no known format holds, if it is not plainly something else. `late` is a report after too much text. */
export type Suspicion = 'late' | 'packed' | 'failures' | 'passes';

/** Runners keep these beside their reports: a state, or what the tests have printed. */
const COMPANION =
  /\/(\.last-run\.json|[\w.$]*[A-Z][\w$]*-output\.txt|[^/]*\.(dump|dumpstream|md)|(bazel-)?testlogs\/.*\.log)$/;
const PACKED = /\.(xml|trx|json|jsonl|tap)\.(gz|bz2|xz|zst|zip)$/i;
const OVERLAP = 1000;

const OUTCOME_KEY = /^(status|state|result|outcome|event|action|type|verdict)$/i;
const COUNT_KEY = /^(num_?|\w+_)?(failed|failures|fails)(_?(tests|count))?$/i;
const FAILED = /^(x?fail(ed|ure)?|broken|errored|aborted|timed_?out)$/i;
const PASSED = /^(pass(ed)?|success(ful)?|ok)$/i;
const ABOUT_TESTS = /test|suite|scenario|^(specs?|examples|steps|nodeid|fullName)$/i;
const JSON_PAIR = /"([\w-]{1,40})"\s*:\s*"?([\w-]{0,20})/g;
/** How Go, Cargo, pytest, unittest, Mocha and Jest sum up a failed run on the console. */
const CONSOLE_FAILURE =
  /^(--- FAIL: \w|test result: FAILED\.|FAILED \S+::|FAILED \((failures|errors)=| {2}[1-9]\d* failing$|Tests: +[1-9]\d* failed)/m;

/** Gathers signs of test results from the names and values in a document. */
class Signs {
  private isAboutTests = false;
  private outcome?: 'failures' | 'passes';

  get suspicion(): Suspicion | undefined {
    return this.isAboutTests ? this.outcome : undefined;
  }

  note(key: string, value = ''): void {
    const isOutcome = OUTCOME_KEY.test(key);
    this.isAboutTests ||= ABOUT_TESTS.test(key) || (isOutcome && /^(test|suite)$/.test(value));
    const isFlag = key === 'success' || key === 'passed';
    if (
      (isOutcome && FAILED.test(value)) ||
      (COUNT_KEY.test(key) && Number(value) > 0) ||
      (isFlag && value === 'false')
    )
      this.outcome = 'failures';
    else if ((isOutcome && PASSED.test(value)) || (isFlag && value === 'true')) this.outcome ??= 'passes';
  }
}

/** Takes any XML, and notes what it says. */
const anyXml = (signs: Signs): XmlFormat => ({
  name: 'XML',
  hasRoot: () => true,
  reader: () => ({
    open(name, attributes) {
      signs.note(name);
      // As in the log of Boost.Test.
      if (name === 'Error' || name === 'FatalError') signs.note('result', 'failed');
      for (const [key, value] of Object.entries(attributes)) signs.note(key, value);
      return OUTCOME_KEY.test(name) || COUNT_KEY.test(name);
    },
    close: (name, text) => signs.note(name, text.trim()),
  }),
});

/** Overlapping pieces of a file's text, each with whether it reaches past where a report may start. None of a binary. */
function* piecesOf(file: string): Generator<[string, boolean]> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let [before, size] = ['', 0];
  for (const chunk of chunksOf(file)) {
    decoder ??= decoderFor(chunk);
    const text = before + withoutColour(decoder.decode(chunk, { stream: true }));
    if (size === 0 && text.includes('\0')) return;
    size += chunk.length;
    yield [text, size > LONGEST_BANNER];
    before = text.slice(-OVERLAP);
  }
}

/** Further into a text than a report may start, any XML or JSON is no sign of one. */
const LATE_START: Record<Holds, RegExp> = {
  results:
    /^[ \t]*<(test-?(suites?|run|results)|testng-results|assemblies|Catch(2TestRun)?)[\s>]|^\{\s*"(numFailedTestSuites|numTotalTestSuites|stats)":/im,
  coverage: /^[ \t]*<coverage(Session)?[\s>]/im,
};

const startsReport = (text: string, holds: Holds): boolean =>
  LATE_START[holds].test(text) ||
  LINE_FORMATS.some((format) => holdsOf(format) === holds && format.signature.test(text));

/** For a file that no format has taken. */
export async function suspicionOf(file: string, holds: Holds): Promise<Suspicion | undefined> {
  if (PAGE.test(file) || COMPANION.test(toPosix(file)) || isEarlierOutput(file)) return undefined;
  if (PACKED.test(file)) return 'packed';
  const signs = new Signs();
  const isXml = (await survey(file, undefined, { known: { xml: [anyXml(signs)], json: [] } })).format === 'XML';
  const isJson = /\.(json|jsonl|ndjson)$/i.test(file);
  let hasFailure = false;
  for (const [text, isLate] of isXml ? [] : piecesOf(file)) {
    if (isLate && startsReport(text, holds)) return 'late';
    if (holds !== 'results') continue;
    hasFailure ||= !isJson && CONSOLE_FAILURE.test(text);
    if (isJson || /^\s*[{[]/m.test(text))
      for (const [, key = '', value] of text.matchAll(JSON_PAIR)) signs.note(key, value);
  }
  if (holds !== 'results') return undefined;
  // A service's log may have such words too, and then only a failure is worth stopping for.
  return hasFailure ? 'failures' : isXml || isJson || signs.suspicion === 'failures' ? signs.suspicion : undefined;
}
