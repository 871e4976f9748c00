import { eastAsianWidth } from 'get-east-asian-width';

const INNER_WIDTH = 56;
const TEXT_WIDTH = INNER_WIDTH - 3;

function widthOf(character: string): number {
  if (character <= '~') return 1;
  const width = eastAsianWidth(character.codePointAt(0) ?? 0);
  return width === 1 && /[\p{M}\p{Cf}]/u.test(character) ? 0 : width;
}

const columns = (text: string): number => [...text].reduce((sum, character) => sum + widthOf(character), 0);

/** Breaks at a space where there is one, and indents what follows a break. */
function wrap(line: string): string[] {
  if (columns(line) <= TEXT_WIDTH) return [line];
  const indent = ' '.repeat(Math.min(12, line.search(/\S|$/)) + 2);
  const rows: string[] = [];
  let row = '';
  for (const character of line) {
    if (columns(row) + widthOf(character) > TEXT_WIDTH) {
      const space = character === ' ' ? row.length : row.lastIndexOf(' ');
      const cut = space > TEXT_WIDTH / 3 ? space : row.length;
      rows.push(row.slice(0, cut));
      row = indent + row.slice(cut).trimStart();
      if (character === ' ') continue;
    }
    row += character;
  }
  return [...rows, row];
}

/** Draws sections of text in one frame, with a rule between each two. */
export function box(sections: readonly (readonly string[])[]): string[] {
  const rule = (left: string, right: string): string => left + '═'.repeat(INNER_WIDTH) + right;
  const framed = (row: string): string => `║  ${row}${' '.repeat(Math.max(0, TEXT_WIDTH - columns(row)))} ║`;
  const rowsOf = (line: string): string[] => line.replaceAll('\t', '  ').split('\n').flatMap(wrap).map(framed);
  const bodies = sections.filter((lines) => lines.length > 0).map((lines) => lines.flatMap(rowsOf));
  const ruled = bodies.flatMap((body, index) => [index > 0 ? rule('╠', '╣') : rule('╔', '╗'), ...body]);
  return [...ruled, rule('╚', '╝')];
}
