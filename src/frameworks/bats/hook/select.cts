import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { flagValues, hasFlag, splitOperands, withoutOptions } from '../../hooks/arguments.cjs';
import { escapeRegExp, filesWithin, isRequested, titlesOf } from '../../hooks/selection.cjs';
import { keepsSelectionByChange, selectsFiles, settings } from '../../hooks/settings.cjs';
import { filesBelow } from '../../hooks/walk.cjs';

const SWITCH =
  /^(-[cprtTx]|--(abort|no-.*|parallel-preserve-environment|pretty|recursive|tap|timing|trace|verbose-run|print-output-on-failure|show-output-of-passing-tests))$/;

export const pathsAndFlags = (words: readonly string[]): [string[], string[]] => splitOperands(words, SWITCH);

const isFolder = (name: string): boolean => statSync(name, { throwIfNoEntry: false })?.isDirectory() ?? false;

function filesAt(given: string, isRecursive: boolean): string[] {
  if (!isFolder(given)) return [given];
  const files = isRecursive ? filesBelow(given) : readdirSync(given).map((name) => path.join(given, name));
  return files.filter((file) => file.endsWith(`.${process.env.BATS_FILE_EXTENSION ?? 'bats'}`)).sort();
}

/** Undefined if none of the chosen files is this call's. */
function withChosenFiles(words: readonly string[]): string[] | undefined {
  const [paths, flags] = pathsAndFlags(words);
  const isRecursive = hasFlag(flags, '-r', '--recursive');
  const found = settings.files.length > 0 ? filesWithin(paths) : paths.flatMap((given) => filesAt(given, isRecursive));
  const files = found.filter(isRequested);
  if (files.length === 0) return undefined;
  // Bats looks for this beside the paths that it is given.
  const setUp = paths
    .map((given) => path.join(isFolder(given) ? given : path.dirname(given), 'setup_suite.bash'))
    .find(existsSync);
  const keepsSetUp = setUp && !hasFlag(flags, '--setup-suite-file');
  return [...flags, ...(keepsSetUp ? ['--setup-suite-file', path.resolve(setUp)] : []), ...files];
}

/** A pattern takes no flags, so each letter is given in both cases. */
const inAnyCase = (text: string): string =>
  escapeRegExp(text).replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);

/** The words with the run's selection. Undefined if that leaves this call no file. */
export function narrow(given: readonly string[]): string[] | undefined {
  const { filters, tags } = settings;
  let words = keepsSelectionByChange ? [...given] : withoutOptions(given, '--filter-status');
  if (filters.length > 0) {
    const pattern = filters.map((filter) => inAnyCase(titlesOf(filter).join(' '))).join('|');
    words = ['--filter', pattern, ...withoutOptions(words, '-f', '--filter')];
  }
  if (tags.length > 0) {
    // A test must have all the tags of one list.
    const own = flagValues(words, '--filter-tags');
    const lists = own.length > 0 ? own.flatMap((list) => tags.map((tag) => `${list},${tag}`)) : tags;
    words = [...lists.flatMap((list) => ['--filter-tags', list]), ...withoutOptions(words, '--filter-tags')];
  }
  return selectsFiles ? withChosenFiles(words) : words;
}
