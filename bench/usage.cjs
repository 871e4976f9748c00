// Preloaded into each Node process of a measured run, to say at its exit what it has cost.
const { appendFileSync, existsSync, readFileSync } = require('node:fs');

process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  // On Linux, `maxRSS` starts at the size of the parent, which holds what was uploaded to it.
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  const kib = Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1] ?? maxRSS);
  const cost = { cpu: (userCPUTime + systemCPUTime) / 1e6, mib: kib / 1024 };
  appendFileSync(process.env.USAGE_FILE, `${JSON.stringify(cost)}\n`);
});
