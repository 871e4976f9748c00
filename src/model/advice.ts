import type { Fields } from '../support/values.js';

/** A suite of the config file, as it is written there. */
export interface AdvisedSuite {
  name: string;
  directory?: string;
  command: string;
  env?: Record<string, string>;
}

/** A step that may run tests, and is in no suite. Without a job, the whole workflow. */
export interface UnreadStep {
  workflow: string;
  job?: string;
  step?: string;
  reason: string;
}

/** What `init` makes of a repository's workflows. */
export interface Advice {
  /** The one job of the workflow to use. */
  job: Fields;
  suites: AdvisedSuite[];
  unread: UnreadStep[];
}
