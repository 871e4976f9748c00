import { entriesOf, git } from './git.js';

/** Git goes on storing CRLF for a file that it holds with those, unless an attribute says that the file is text. */
const KEEPS_LINE_ENDS = /^i\/(?:crlf|mixed) +\S+ +attr\/(?:text=auto.*?)? *\t(.*)/s;

/** The ids that git would store these files under. With `core.autocrlf` or `eol`, it stores LF for their CRLF. */
export function storedIds(root: string, files: readonly string[]): [file: string, id: string][] {
  if (files.length === 0) return [];
  const changed = entriesOf(git(root, ['ls-files', '-z', '--eol', '--modified']));
  const kept = new Set(changed.map((entry) => KEEPS_LINE_ENDS.exec(entry)?.[1]));
  const asked = files.filter((file) => !kept.has(file) && !/[\r\n]/.test(file));
  const input = asked.map((file) => `./${file}\n`).join('');
  const ids = git(root, ['hash-object', '--stdin-paths'], { input })?.split('\n') ?? [];
  return asked.flatMap((file, at): [string, string][] => (ids[at] ? [[file, ids[at]]] : []));
}
