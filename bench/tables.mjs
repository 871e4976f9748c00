// Markdown for docs/performance.md.

export const counted = (count) => count.toLocaleString('en');

export const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

export function printHeader(title, cells) {
  console.log(`\n## ${title}\n`);
  printRow(cells);
  printRow(cells.map(() => '---'));
}
