const major = Number.parseInt(process.versions.node, 10);

/** Earlier, a reporter is told too little to tell a test from its file or group. */
export const REPORTS_PLACES = major >= 20;

/** Each path on the command line is a glob. */
export const TAKES_GLOBS = major >= 21;

/** Earlier, a pattern is tried on one title at a time. */
export const MATCHES_FULL_NAMES = major >= 22;

/** Earlier, `--test-timeout` limits each file as a whole. */
export const LIMITS_EACH_TEST = major >= 24;
