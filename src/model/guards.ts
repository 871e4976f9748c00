export const GUARDS = ['removed', 'skipped', 'proof', 'stability'] as const;
export type Guard = (typeof GUARDS)[number];

/** A test as its source file has it. */
export interface Declaration {
  title: string;
  /** Fits the titles that it gives, if those are worked out when it runs. */
  pattern?: RegExp;
  line: number;
  /** Its code without its title, comments and layout. */
  words: string[];
  isSkipped: boolean;
  /** It only looks like one, and counts where a result has its title. */
  isGuess?: boolean;
}

/** `helper` is whatever lies with the tests and declares none. `source` is code that does something else than before. */
export type Role = 'test' | 'helper' | 'source' | 'dependencies' | 'setting' | 'document' | 'other';

export interface ChangedFile {
  role: Role;
  /** Absent on the side that lacks the file. */
  before?: readonly Declaration[];
  now?: readonly Declaration[];
  /** Whether a file of tests has this text, and did not before. */
  hasGained?(text: string): boolean;
}

/** How the checkout differs from its base. */
export interface Change {
  commit: string;
  /** The base, as people know it. */
  name: string;
  files: ReadonlyMap<string, ChangedFile>;
}

/** An entry of `quarantine`. */
export interface Quarantined {
  test: string;
  file?: string;
  /** As `2026-03-31`. */
  until: string;
  reason?: string;
  /** Until the end of that day, in UTC. Below zero once it has passed. */
  daysLeft: number;
}

/** A test's code or a source file, as names, values and operators. */
export function wordsOfCode(code: string, hasHashComments: boolean): string[] {
  const comment = hasHashComments ? '#(?![[{]).*' : String.raw`\/\/.*|\/\*[\s\S]*?\*\/`;
  const text = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\x60[^\x60]*\x60`;
  const pattern = new RegExp(String.raw`(${comment})|(${text})|[\w$\x80-\uffff]+|[^\s(){}[\];,.]`, 'g');
  return [...code.matchAll(pattern)].flatMap(([word, isComment, isText]) =>
    isComment ? [] : isText ? `"${word.slice(1, -1).replaceAll('\\', '')}` : word,
  );
}
