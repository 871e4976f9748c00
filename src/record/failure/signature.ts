import { createHash } from 'node:crypto';
import type { Repository } from '../../model/repository.js';
import type { Failure } from '../schema.js';

// Among a failed test's causes is what kind of error it has met, and where. Histories hold these, so they may never change.

/** Follows each signature, and so shows that a stored failure has one. Those of earlier releases do not. */
export const SIGNED = 'error:';

export const isSignature = (cause: string): boolean => /^error:[\da-f]*$/.test(cause);

const THROWN = /^\W*(?:[\w$]+[.:\\]+)*([\w$]*(?:Error|Exception))\b/;
const MOST_REMEMBERED = 100;

/** Gives the function that makes a failure's signature. A message is no part of it, since it may hold a time or an address. */
export function signer(repository: Pick<Repository, 'read'>): (failure: Failure) => string[] {
  const files = new Map<string, string[]>();
  /** A line is known by its words, which stay when code is added above it or formatted. */
  function wordsAt(file: string, line: number): string {
    if (!files.has(file) && files.size >= MOST_REMEMBERED) files.clear();
    const lines = files.get(file) ?? repository.read(file)?.split('\n') ?? [];
    files.set(file, lines);
    return (
      lines[line - 1]
        ?.slice(0, 1000)
        .replace(/\s(\/\/|#) .*/, '')
        .replace(/[\s'"`;,()]/g, '') ?? ''
    );
  }
  return ({ kind, error_message: message, stack_trace: stack, file_path: file, line }) => {
    const thrown =
      kind === 'assertion' ? undefined : (THROWN.exec(message.slice(0, 200)) ?? THROWN.exec(stack.slice(0, 200)));
    // Time runs out wherever the test happens to be.
    const place = file && line && kind !== 'timeout' ? wordsAt(file, line) : '';
    const hash = createHash('sha256').update([kind, thrown?.[1], place].join('\0'));
    return [SIGNED + hash.digest('hex').slice(0, 12), SIGNED];
  };
}
