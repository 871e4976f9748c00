import path from 'node:path';
import { checkGateFile } from '../judge/check.js';
import type { Problem } from '../model/problem.js';
import { GATE_FILE } from '../model/stored.js';
import type { Job } from './prepare.js';

/** Why the gate file does not vouch for the files as they are now, if it does not. */
export function checkJob({ checkout, directory }: Job): Problem | undefined {
  return checkGateFile(checkout.read(path.posix.join(directory, GATE_FILE)), () => checkout.treeHash());
}
