import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { HOOKS_DIRECTORY } from '../../hooks/settings.cjs';
import { type Case, casesIn } from './cases.cjs';

export interface Source {
  file: string;
  cases: Case[];
  /** The line of its `main`. */
  line?: number;
}

const LARGEST_PROGRAM = 1 << 30;
const ENDING = /^(\.c(?:c|pp|xx|u)?)\0/;

function read(file: string): Source {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const main = text.search(/^(int[ \t]+)?main\s*\(/m);
  return { file, cases: casesIn(text), line: main < 0 ? undefined : text.slice(0, main).split('\n').length };
}

/** The paths of sources among a program's strings. Each test's macro leaves one there, and so does the symbol table. */
function* pathsIn(program: string): Generator<string> {
  const stat = statSync(program, { throwIfNoEntry: false });
  if (!stat?.isFile() || stat.size > LARGEST_PROGRAM) return;
  const bytes = readFileSync(program);
  for (let at = bytes.indexOf('.c'); at >= 0; at = bytes.indexOf('.c', at + 2)) {
    const ending = ENDING.exec(bytes.toString('latin1', at, at + 5))?.[1];
    if (!ending) continue;
    let start = at;
    while (start > at - 1000 && (bytes[start - 1] ?? 0) >= 32) start -= 1;
    yield bytes.toString('utf8', start, at + ending.length).replaceAll('\\', '/');
  }
}

/** The repository's sources of tests. Neither CTest nor Meson knows which of them a test comes from. */
export class Sources {
  private readonly byName = new Map<string, string[]>();
  private readonly byProgram = new Map<string, Source[]>();

  constructor(private readonly buildFolder: string) {
    const files: string[] = JSON.parse(readFileSync(path.join(HOOKS_DIRECTORY, 'native-sources.json'), 'utf8'));
    for (const file of files)
      this.byName.set(path.basename(file), [...(this.byName.get(path.basename(file)) ?? []), file]);
  }

  /** Those that the programs among these words were compiled from. */
  of(command: readonly string[]): Source[] {
    const isBuilt = (word: string, place: number): boolean =>
      path.isAbsolute(word) && (place === 0 || word.startsWith(this.buildFolder.replaceAll('\\', '/')));
    return command.filter(isBuilt).flatMap((program) => {
      const sources = this.byProgram.get(program) ?? this.inProgram(program);
      this.byProgram.set(program, sources);
      return sources;
    });
  }

  private inProgram(program: string): Source[] {
    const files = [...new Set(pathsIn(program))].flatMap((written) => {
      const ending = `/${written.replace(/^(\.{0,2}\/)+/, '')}`;
      const named = this.byName.get(path.posix.basename(written)) ?? [];
      const [file, another] = named.filter((each) => `/${each.replaceAll('\\', '/')}`.endsWith(ending));
      return file && !another ? file : [];
    });
    return [...new Set(files)].sort().map(read);
  }
}
