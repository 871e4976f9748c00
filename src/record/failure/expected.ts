import type { TestError } from '../../model/reported-test.js';

const SEARCHED = 4000;

/** A value as Python shows it, in which a string may hold any text. */
const REPR = String.raw`(?:'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|[^'"\n])+?`;

/** How assertion libraries word a comparison. */
const WORDINGS = [
  new RegExp(
    String.raw`^AssertionError: (?!assert |Expected )(?:\w+ differ: )?(?<received>${REPR}) != (?<expected>${REPR})(?: within \S+ (?:places|delta)\b.*| : .*)?(?:\n|$)`,
  ),
  /^\s*Expected(?: value| string| length| pattern)?\s*: *(?<expected>.+)\n+\s*(?:Received(?: value| string| length)?|Actual|But was|got)\s*: *(?<received>.+)/im,
  /expected: ?<(?<expected>.*?)>\.? (?:but was|Actual): ?<(?<received>.*)>/i,
  /expected \[(?<expected>.*?)\] but found \[(?<received>.*)\]/,
  /(?:^|equal:\s+)(?<received>(?:(?!equal:).)+) !== (?<expected>.+)$/m,
  /\bExpected: (?<expected>.+)\n\s*Actual: (?<received>.+)/,
  /^\s*left: (?<received>.+)\n\s*right: (?<expected>.+)/m,
  /Failed asserting that (?<received>.+?) (?:is identical to|matches expected|is equal to) (?<expected>.+)\.$/m,
  /\bgot:? (?<received>.+?)[,;]? (?:want|wanted|expected):? (?<expected>.+)/i,
  /\b(?:expected|want):? (?<expected>.+?)[,;]? (?:but )?(?:got|received):? (?<received>.+)/i,
  /expected (?<received>.+?) to (?:be|(?:deeply |strictly )?equal) (?<expected>.+?)(?: \/\/ .*)?$/m,
  /^(?:AssertionError: )?assert (?<received>.+?) == (?<expected>.+)$/m,
  /^(?:AssertionError: )?(?:\w+ differ: )?(?<received>\S.*?) !==? (?<expected>.+)$/m,
  / = (?<received>.+?)[,;] want (?<expected>.+)/,
];

/** The expected and received values, as the runner gave them or as its message words them. */
export function comparisonOf({ expected, received, message }: TestError): Pick<TestError, 'expected' | 'received'> {
  if (expected !== undefined || received !== undefined) return { expected, received };
  // A long line would make the lazy patterns slow, and is no readable value anyway.
  const text = message.slice(0, SEARCHED).replace(/^.{500,}$/gm, '');
  for (const wording of WORDINGS) {
    const found = wording.exec(text)?.groups;
    if (found) return { expected: found.expected?.trim(), received: found.received?.trim() };
  }
  return {};
}
