// Preloaded into each Node process of a measured run, to say at its exit what it has cost.
process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  require('node:fs').appendFileSync(
    process.env.USAGE_FILE,
    `${JSON.stringify({ cpu: (userCPUTime + systemCPUTime) / 1e6, mib: maxRSS / 1024 })}\n`,
  );
});
