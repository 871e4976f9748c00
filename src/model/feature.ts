/** If `command` fails, `repair` is run, and then `command` once more. */
export interface BuildStep {
  directory: string;
  command: string;
  repair?: { directory: string; command: string };
}

/** One kind of a feature's tests. Paths are relative to the repository's root. */
export interface TestType {
  name: string;
  title: string;
  /** Folders or globs of its test files. */
  paths: string[];
  /** The files that it should have, to name if it has none. */
  expected: string[];
  /** If there are any, it runs only when one of these folders or globs has changed, or the change is not known. */
  when: string[];
  /** It stands for the tests that are of no type, and so need not have one that passes. */
  isRest?: boolean;
  /** What has to succeed first. Types that have a step in common share its outcome. */
  build: BuildStep[];
}
