import type { Kind } from '../../model/kinds.js';
import { firstLine } from '../../support/text.js';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'im');

const ASSERTION = anyOf(
  /^\W*[\w.:\\]*(Assert\w*|Comparison|Expectation\w*)(Error|Exception|Failure|Failed)?\b|^(Error: )?expect\b|^\W*Expected\b|^\W*assert/,
  /\bexpected\b.*\b(to|but|got)\b|^Failed asserting|^Failure\/Error: expect|^\s*(E\s+)?Failed: |\bshould (be|have|not|equal)\b/,
  /^org\.(opentest4j|mockito\.exceptions\.verification|spockframework\.runtime\.Condition)|^Xunit\.Sdk\.(?!TestTimeout)\w+Exception/,
);
const THROWN = /^\W*[\w.:\\]*(Error|Exception)\b|^[\w\\]+\\\w+ ?: |^panic: |^called `|\bpanicked at\b/m;
/** Rust's own panics, and NUnit's words for a test that it cannot call. Neither names a class. */
const FAULT = anyOf(
  /^(index out of bounds|attempt to \w+ |range (start|end) index|byte index|internal error: entered unreachable|(RefCell )?already (mutably )?borrowed)|: Os \{ code: /,
  /^((Not enough|Too many|No) arguments (were )?provided|Arguments provided for method|Method (is not public|has non-void return)|No suitable constructor)/,
);
/** With such a class in front, no wording makes an assertion of it. */
const PLAIN_EXCEPTION =
  /^(?![\w.:\\$]*(Assert|Comparison|Expect|Xunit|Mock|mockito|Should|Verif|Fail|Condition|Match))[\w.:\\$]*\w(Error|Exception)( \[\w+\])? ?(:\s|:?$)/;
/** MSTest puts this above an exception. */
const PREAMBLE = /^Test method \S+ threw exception: *\n/;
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
    /^\W*[\w.:]*Timeout(Error|Exception)?\b|\b(test|hook|pumpAndSettle) timed out|Exceeded timeout of|Timeout of \d+ms exceeded|Test timeout of|^\W*Failed: Timeout|^Test ('.*' |execution )?(timed out|exceeded (execution timeout|Timeout|CancelAfter))/im,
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
    /Unable to find (an? (accessible )?element|a label)|Found 0 widgets|zero widgets|could not find any matching widgets|element\(s\) not found|waiting for (locator|getBy)|(?<!java\.util\.)NoSuchElementException|Capybara::ElementNotFound/,
  ],
];

/** `namesErrors` is as its language has it. */
export function kindOf(message: string, hasComparison: boolean, namesErrors = false): Kind {
  const head = message.slice(0, 600).replace(PREAMBLE, '').replace(QUOTED_SOURCE, '').slice(0, 300);
  const isThrown = THROWN.test(message) || FAULT.test(head) || (namesErrors && /^[\w.:$]+(: |$)/.test(head));
  const isPlain = PLAIN_EXCEPTION.test(head);
  const among = (patterns: readonly [Kind, RegExp][], text: string): Kind | undefined =>
    patterns.find(([, pattern]) => pattern.test(text))?.[0];
  const isAssertion = !isPlain && (ASSERTION.test(head.split('\n', 1)[0] ?? '') || hasComparison);
  // Go, and others, report a failed check in the test's own words.
  return (
    among(OF_TOOLS, message) ??
    (isAssertion
      ? 'assertion'
      : (among(BESIDE_ASSERTIONS, head) ??
        (isPlain || (isThrown && !ASSERTION.test(head)) ? 'exception' : 'assertion')))
  );
}

/** Surefire names the class of what was thrown only at the top of the stack. */
export function withClass(message: string, stack: string): string {
  const start = /^[\w.$]+:\s+/.exec(stack)?.[0];
  return start && stack.startsWith(firstLine(message), start.length) ? `${start.trim()} ${message}` : message;
}
