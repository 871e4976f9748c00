// Hands a call of a wrapped program to its hook, or if it runs no tests, to the program itself.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { declarationFile } from './declared-protocol.cjs';
import { library } from './libraries.cjs';
import { becomeProgram } from './programs.cjs';
import { detach, HOOKS_DIRECTORY } from './settings.cjs';
import { withListsRead } from './word-list.cjs';

const [program = '', ...args] = withListsRead(process.argv.slice(2));
// The project's NODE_OPTIONS are not meant for this process, but they are for those below it.
process.env.NODE_OPTIONS = process.env.TEST_RUNNER_NODE_OPTIONS ?? process.env.NODE_OPTIONS ?? '';
delete process.env.TEST_RUNNER_NODE_OPTIONS;
const attached = { ...process.env };
detach();

/** A call that runs no tests, such as `bun run test`, may lead to one that does. */
function passOn(): never {
  const call = JSON.stringify([program, ...args]);
  const { findOnPath, foldersOnPath } = library('programs');
  const real = findOnPath(program);
  // A version manager that looks on PATH for the system's program would come back here for ever.
  if (real && attached.TEST_RUNNER_PASSED_ON !== call)
    Object.assign(process.env, attached, { TEST_RUNNER_PASSED_ON: call });
  // A build may run a batch file, which would end at a shim that is one.
  if (process.platform === 'win32') {
    const isOfBatchShims = (folder: string): boolean => folder === path.join(HOOKS_DIRECTORY, 'bin-batch');
    process.env.PATH = foldersOnPath(process.env)
      .filter((folder) => !isOfBatchShims(folder))
      .join(path.delimiter);
  }
  becomeProgram(real ?? program, args);
}

const isDeclared = existsSync(declarationFile(HOOKS_DIRECTORY, program));
const hook = isDeclared ? './declared-call.cjs' : `../${program}/hook/wrap.cjs`;
/** False if these arguments run no tests. */
const wrap: (args: string[], program: string) => boolean = require(hook).wrap;
if (!wrap(args, program)) passOn();
