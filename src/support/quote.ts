export type ShellName = 'bash' | 'pwsh' | 'cmd';

function forBash(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** PowerShell splits a bare `-Da.b` at its dot, and takes curly quotes for straight ones. */
function forPwsh(word: string): string {
  return /^(-[\w-]*|[a-z][\w./\\-]*)$/i.test(word) ? word : `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
}

function forCmd(word: string): string {
  if (/^[\w@+:./\\-]+$/.test(word)) return word;
  // A doubled quote is a quote to the program, and leaves cmd.exe inside its quoted text.
  // Only outside of quotes can a percent sign be escaped.
  const escaped = word.replace(/(\\*)(["%]|$)/g, (_, slashes: string, mark: string) => {
    return slashes + slashes + (mark === '%' ? '"^%"' : mark + mark);
  });
  return `"${escaped.replace(/[\r\n]+/g, ' ')}"`;
}

const QUOTING = { bash: forBash, pwsh: forPwsh, cmd: forCmd };

/** One word of a shell line. Our own lines are written for bash, on every system. */
export const quote = (word: string, shell: ShellName = 'bash'): string => QUOTING[shell](word);

export const shellLine = (words: readonly string[], shell: ShellName = 'bash'): string =>
  words.map((word) => quote(word, shell)).join(' ');

/** Words for the end of a user's command. For cmd.exe that is a script, where a percent sign is escaped by a second. */
export const wordsForScript = (words: readonly string[], shell: ShellName): string =>
  shell === 'cmd' ? shellLine(words, shell).replaceAll('"^%"', '%%') : shellLine(words, shell);

const WORD = /(?:[\w@%+=:,./-]|'[^']*'|\\')+/g;
const NO_PROGRAM = /^(\w+=|(cd|exec|export|source|time|\.)( |$))/;

/** The words that `shellLine` has made this line of. Undefined for a line that it takes a shell to run. */
export function plainWords(line: string): string[] | undefined {
  const words = line.match(WORD);
  if (words?.join(' ') !== line || NO_PROGRAM.test(line)) return undefined;
  return words.map((word) => word.replace(/'([^']*)'|\\(')/g, '$1$2'));
}
