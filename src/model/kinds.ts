/** Why a test failed, and whether a tool or an agent can be expected to mend that without a decision about the product. */
export const KINDS = {
  'missing-mock': { isFixable: true, words: 'a mock is not set up' },
  mismatch: { isFixable: true, words: 'a snapshot or an expected state is out of date' },
  'element-not-found': { isFixable: true, words: 'a widget or element was not found' },
  'missing-import': { isFixable: true, words: 'an import is missing, or a name is undefined' },
  timeout: { isFixable: true, words: 'it timed out' },
  assertion: { isFixable: false, words: 'a logic error: someone has to decide whether the code or the test is right' },
  exception: { isFixable: false, words: 'a logic error: the code threw' },
  architecture: { isFixable: false, words: 'the design has to change' },
  external: { isFixable: false, words: 'a service outside the repository failed' },
} as const;

export type Kind = keyof typeof KINDS;
