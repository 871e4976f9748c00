import path from 'node:path';
import picomatch from 'picomatch';
import { indexByEach } from '../support/collections.js';
import { ancestors } from '../support/paths.js';
import type { Command } from './commands.js';

const ABOUT_TESTS = /test|spec|check|e2e|verify|tox|nox/i;

export const isAboutTests = ({ words }: Pick<Command, 'words'>): boolean =>
  words.some((word) => ABOUT_TESTS.test(word));

/** The repository paths and globs that a command's words may stand for. */
function placesOf(command: Command): string[] {
  const { directory, words } = command;
  const named = words.flatMap((word) => {
    const place = word.replace(/::.*|\/\.\.\.$/, '').replace(/^(\*|<rootDir>)\/(?!\*)/, '');
    // A variable alone, or `.`, says nothing of what is meant.
    return /^-|^[*./]*$/.test(place)
      ? []
      : [place, ...(/^\w+(\.\w+)+$/.test(place) ? [place.replaceAll('.', '/')] : [])];
  });
  const inFolder = isAboutTests(command) && /\w/.test(directory) ? ['.'] : [];
  return [...named, ...inFolder].map((place) => path.posix.join(directory, place).replace(/\/$/, ''));
}

/** Finds the commands that name a file, or a folder around it. */
export class Naming {
  private readonly byPlace: Map<string, Command[]>;
  private readonly globs: [(place: string) => boolean, Command[]][];

  constructor(commands: readonly Command[]) {
    this.byPlace = indexByEach(commands, (command) => new Set(placesOf(command)));
    this.globs = [...this.byPlace].flatMap(([place, naming]) =>
      /[*{]/.test(place) && place.length < 300 ? [[picomatch(place, { dot: true }), naming]] : [],
    );
  }

  /** A command that spells out this path. */
  exactly(place: string): Command | undefined {
    return this.byPlace.get(place)?.[0];
  }

  /** Each with the place by which it names the file, the file itself first. */
  of(file: string): { place: string; command: Command }[] {
    const places = [file.replace(/\.py$/, ''), ...ancestors(file).slice(0, -1)];
    return places.flatMap((place, turn) => {
      const commands = [
        this.byPlace.get(place) ?? [],
        ...this.globs.map(([fits, naming]) => (fits(place) ? naming : [])),
      ];
      return commands.flat().map((command) => ({ place: turn === 0 ? file : place, command }));
    });
  }
}
