// Loaded first into each of Jest's workers.

import { listen } from './output.cjs';

// A process that a test forks would inherit the flag.
process.execArgv = process.execArgv.filter((word) => word !== `--require=${__filename}`);
listen();
