import type { Kind } from '../model/kinds.js';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'im');

const ASSERTION = anyOf(
  /^\W*[\w.:\\]*(Assert\w*|Comparison|Expectation\w*)(Error|Exception|Failure|Failed)?\b|^(Error: )?expect\b|^\W*Expected\b|^\W*assert/,
  /\bexpected\b.*\b(to|but|got)\b|^Failed asserting|^Failure\/Error: expect|^\s*(E\s+)?Failed: |\bshould (be|have|not|equal)\b/,
);
const THROWN = /^\W*[\w.:\\]*(Error|Exception)\b|^[\w\\]+\\\w+ ?: |^panic: |^called `|\bpanicked at\b/m;
/** Ruby and Deno quote the line that has thrown, which may well be that of an assertion. */
const QUOTED_SOURCE = /\n.*\n *\^+$/gm;

/** A test that compares two texts may quote any of these, so they are looked for only in what is no assertion. */
const BESIDE_ASSERTIONS: [Kind, RegExp][] = [
  [
    'external',
    /\b(ECONN\w+|ENOTFOUND|EAI_AGAIN|ETIMEDOUT)\b|connection ?refused|(Socket|HttpRequest|UnknownHost|Connect)Exception|ConnectionError|fetch failed|no such host|getaddrinfo|Service Unavailable/i,
  ],
  [
    'architecture',
    /circular (import|dependency)|import cycle|dependency cycle|Maximum call stack|RecursionError|StackOverflow|Architecture Violation/i,
  ],
  [
    'missing-import',
    /^\W*(ReferenceError|NameError|ModuleNotFoundError|ImportError)\b|Cannot find (module|package)|Failed to resolve import|uninitialized constant|Class ".*" not found|Undefined name|isn't defined/m,
  ],
  [
    'timeout',
    /^\W*[\w.:]*Timeout(Error|Exception)?\b|\b(test|hook|pumpAndSettle) timed out|Exceeded timeout of|Timeout of \d+ms exceeded|Test timeout of|^\W*Failed: Timeout/im,
  ],
];

/** These come from the tools themselves, often as assertions. */
const OF_TOOLS: [Kind, RegExp][] = [
  [
    'mismatch',
    /^.*Snapshot `.*` mismatched|^.*\.to(Match|ThrowErrorMatching)\w*Snapshot\(|^.*\.toHaveScreenshot\(|^Golden ".*": Pixel test failed|^\W*assert .*== snapshot|^={4} diff ={4}/m,
  ],
  [
    'missing-mock',
    /\bMissingStubError\b|No stub was found|type 'Null' is not a subtype of type 'Future<|No ".*" export is defined on the .* mock|invocation failed with mock behavior Strict|no answer found for|received unexpected message|mock: I don't know what to return|Mock object has no attribute/,
  ],
  [
    'element-not-found',
    /Unable to find (an? (accessible )?element|a label)|Found 0 widgets|zero widgets|could not find any matching widgets|element\(s\) not found|waiting for (locator|getBy)|NoSuchElementException|Capybara::ElementNotFound/,
  ],
];

/** `namesErrors` is as its ecosystem has it. */
export function kindOf(message: string, hasComparison: boolean, namesErrors = false): Kind {
  const head = message.slice(0, 600).replace(QUOTED_SOURCE, '').slice(0, 300);
  const isThrown = THROWN.test(message) || (namesErrors && /^[\w.:]+(: |$)/.test(head));
  const among = (patterns: readonly [Kind, RegExp][], text: string): Kind | undefined =>
    patterns.find(([, pattern]) => pattern.test(text))?.[0];
  const isAssertion = ASSERTION.test(head.split('\n', 1)[0] ?? '') || hasComparison;
  // Go, and others, report a failed check in the test's own words.
  return (
    among(OF_TOOLS, message) ??
    (isAssertion
      ? 'assertion'
      : (among(BESIDE_ASSERTIONS, head) ?? (isThrown && !ASSERTION.test(head) ? 'exception' : 'assertion')))
  );
}
