// What `prove -v` and `pg_prove -v` print around the TAP of each file.

/** The file whose TAP follows this line. */
export const provedFile = (text: string): string | undefined =>
  text.endsWith('..') ? /^(?:\[[\d:]+\] )?(\S+\.\w+) \.{2,}$/.exec(text)?.[1] : undefined;

/** Its word for a file that has passed, which looks like a test point. */
export const isProvesOk = (text: string): boolean => /^ok( +\d+ m?s( \(.*)?)?$/.test(text);

/** Its last line. A file can fail by its exit code alone. */
export const provesResult = (text: string): string | undefined => /^Result: (PASS|FAIL|NOTESTS)$/.exec(text)?.[1];
