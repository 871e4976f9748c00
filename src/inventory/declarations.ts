import { declarationsInJavaScript } from '../frameworks/javascript/declarations.js';
import { SOURCE } from '../frameworks/javascript/syntax.js';
import { type Declaration, wordsOfCode } from '../model/guards.js';

// Outside of JavaScript, a test is known by how its line starts, and ends with its indentation.

export const HASH_COMMENTS = /\.(pyx?|pyi|rb|rake|exs?|bats|sh|bash)$/;

const QUOTED = String.raw`(?<mark>["'\x60])(?<title>(?:(?!\k<mark>)[^\\]|\\.)+)\k<mark>`;
const TITLED = new RegExp(
  String.raw`^\s*(?:@test|[fx]?(?:it|test|specify|scenario|example)|testWidgets|property|TEST_CASE\w*|SCENARIO|\w+\.Run)[\s(]+${QUOTED}`,
);
const MACRO = /^\s*(?:TEST(?:_[FP])?|TYPED_TEST)\(\s*\w+\s*,\s*(?<title>\w+)/;
const FUNCTION =
  /^\s*(?:[\w@#[\]<>().]+\s+){0,6}?(?:def|func|fn|fun|function|void|Task|ValueTask|Sub|let)\s+(?:\([^)]*\)\s*)?`{0,2}(?<title>(?<=`)[^`]+|[\w?!]+)/;
const OPENS_A_BLOCK = new RegExp(String.raw`^[^"'\x60]*${QUOTED}.*(\{|\bdo|->|=>)\s*$`);
const ATTRIBUTE = /^(@|#?\[)/;
const MARKS_A_TEST = /(@|\[|::)(\w*Test\w*|Fact|Theory|r?s?test)\b/;
const DISPLAY_NAME = /DisplayName\s*[(=]\s*"(.*?)"/;
const SKIPPING_MARK = /\b(skip\w*|ignore|disabled|pending)\b/i;
const SKIPS_AT_ONCE =
  /^\s*(x\w+[ (]|(t\.Skip\w*|pytest\.skip|self\.skipTest|\$this->markTestSkipped)\(|(skip|pending)\b)/;
/** A longer line is data. */
const LONGEST_LINE = 2000;

const depthOf = (line = ''): number => line.search(/\S/);

/** The first of the attributes or decorators above a line, else that line. */
function startOf(lines: readonly string[], at: number): number {
  const depth = depthOf(lines[at]);
  let start = at;
  for (let above = at - 1; depthOf(lines[above]) >= depth; above--) {
    const text = lines[above]?.trim() ?? '';
    if (depthOf(lines[above]) > depth || /^[)\]]/.test(text)) continue;
    if (!ATTRIBUTE.test(text)) break;
    start = above;
  }
  return start;
}

/** The place after its last line. */
function endOf(lines: readonly string[], at: number): number {
  const depth = depthOf(lines[at]);
  const goesOn = (line: string): boolean =>
    depthOf(line) < 0 || depthOf(line) > depth || (depthOf(line) === depth && /^\s*[{)\]]/.test(line));
  let end = at + 1;
  while (end < lines.length && goesOn(lines[end] ?? '')) end++;
  return end;
}

/** The tests that a source file declares. */
export function declarationsIn(file: string, source: string): Declaration[] {
  if (SOURCE.test(file)) return declarationsInJavaScript(source);
  const lines = source.split(/\r?\n/);
  return lines.flatMap((line, at): Declaration | [] => {
    if (line.length > LONGEST_LINE || /^\s*(\/\/|#(?!\[)|\*)/.test(line)) return [];
    const titled = TITLED.exec(line) ?? MACRO.exec(line);
    const named = titled ? null : FUNCTION.exec(line);
    const title = (titled ?? named ?? OPENS_A_BLOCK.exec(line))?.groups?.title;
    if (!title) return [];
    const marks = lines.slice(startOf(lines, at), at).join('\n');
    const isTest = titled !== null || /^test(?!Main$)/i.test(title) || MARKS_A_TEST.test(`${marks} ${line}`);
    if (named && !isTest) return [];
    const body = lines.slice(at + 1, endOf(lines, at));
    const code = [
      marks.replace(DISPLAY_NAME, ''),
      line.slice(line.lastIndexOf(title) + title.length).replace(/^["'`]/, ''),
      ...body,
    ];
    return {
      title: DISPLAY_NAME.exec(marks)?.[1] ?? title.replace(/\\(.)/g, '$1'),
      line: at + 1,
      words: wordsOfCode(code.join('\n'), HASH_COMMENTS.test(file)),
      isSkipped:
        SKIPPING_MARK.test(marks.replace(/"[^"\n]*"/g, '')) ||
        [line, body.find((each) => /\w/.test(each)) ?? ''].some((each) => SKIPS_AT_ONCE.test(each)),
      isGuess: !titled && !named,
    };
  });
}
