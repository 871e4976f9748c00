// Runs under Wine, and starts Node there as Windows would: with pipes, and with `Path` where Wine has `PATH`.
// It reads what to start from a file, and writes there how that has ended.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');

const file = process.argv[2];
const { args, cwd, env } = JSON.parse(fs.readFileSync(file, 'utf8'));
const { PATH, ...others } = process.env;
const options = { cwd, env: { ...others, Path: PATH, ...env }, encoding: 'utf8', maxBuffer: 1 << 28 };
const { status: code, stdout, stderr } = spawnSync(process.execPath, args, options);
fs.writeFileSync(file, JSON.stringify({ code, stdout, stderr }));
