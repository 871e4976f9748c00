/** One word of a shell line: for `sh`, or for `cmd.exe` on Windows. */
export function quote(word: string, platform: NodeJS.Platform = process.platform): string {
  if (platform === 'win32') return quoteForCmd(word);
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

function quoteForCmd(word: string): string {
  if (/^[\w@+=:,./\\-]+$/.test(word)) return word;
  // A doubled quote is a quote to the program, and leaves cmd.exe inside its quoted text.
  // Only outside of quotes can a percent sign be escaped.
  const escaped = word.replace(/(\\*)(["%]|$)/g, (_, slashes: string, mark: string) => {
    return slashes + slashes + (mark === '%' ? '"^%"' : mark + mark);
  });
  return `"${escaped.replace(/[\r\n]+/g, ' ')}"`;
}

export const shellLine = (words: readonly string[], platform: NodeJS.Platform = process.platform): string =>
  words.map((word) => quote(word, platform)).join(' ');
