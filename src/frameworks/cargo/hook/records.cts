import path from 'node:path';
import type { StartedTest } from '../../../model/hook-protocol.js';
import type { TestError } from '../../../model/records.js';
import { sourceOf, type Target, targetFlags, type Workspace } from './targets.cjs';

const PANIC =
  /^thread '.*?'(?: \(\d+\))? panicked at (.+:\d+:\d+):\n([\s\S]*?)(?:\nnote: run with|\nstack backtrace:([\s\S]*)|$(?![\s\S]))/m;

export function testIn(target: Target | undefined, name: string): StartedTest {
  const selector = JSON.stringify([...(target ? targetFlags(target) : []), '--', '--exact', name]);
  return { titles: name.split('::'), file: target && sourceOf(target, name), selector };
}

/** The error in what a failed test has printed. */
export function errorIn(output: string, workspace: Workspace): TestError {
  const panic = PANIC.exec(output);
  if (!panic) return { message: output || 'The test failed.' };
  const [, place = '', message = '', backtrace = ''] = panic;
  const stack = `    at ${path.resolve(workspace.directory, place)}${backtrace}`;
  return { message: message.trim(), stack, output: output.slice(0, panic.index).trim() || undefined };
}
