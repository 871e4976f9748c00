/** Before Node 24, `--test-timeout` limits each file as a whole. */
export const LIMITS_EACH_TEST = Number.parseInt(process.versions.node, 10) >= 24;
