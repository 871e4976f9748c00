import path from 'node:path';
import type { StartedTest } from '../../../model/hook-protocol.js';
import type { TestError } from '../../../model/reported-test.js';
import type { EventStream } from '../../hooks/events.cjs';
import { sourceOf, type Target, workspace } from './workspace.cjs';

const KEPT_TEXT = 1 << 15;
const PANIC =
  /^thread '.*?'(?: \(\d+\))? panicked at (.+:\d+:\d+):\n([\s\S]*?)(?:\nnote: run with|\nstack backtrace:([\s\S]*)|$(?![\s\S]))/m;

/** Of a test's long output, the end is kept. */
export const withLine = (output: string, line: string): string => `${output}${line}\n`.slice(-KEPT_TEXT);

export const listedTest = (line: string): string | undefined => /^(.+): test$/.exec(line)?.[1];

/** The selector is the words that make `cargo test` run only this test. */
export function testIn(target: Target | undefined, name: string): StartedTest {
  const [, file, item, line] = /^(.+?) - (.*?) ?\(line (\d+)\)$/.exec(name) ?? [];
  if (file) {
    const titles = [item || file, `documentation example at line ${line}`];
    const selector = JSON.stringify(['--doc', '--', item || path.basename(file)]);
    return { titles, file: path.resolve(workspace.directory, file), line: Number(line), selector };
  }
  const flags = target
    ? ['-p', target.packageName, `--${target.kind}`, ...(target.kind === 'lib' ? [] : [target.name])]
    : [];
  const selector = JSON.stringify([...flags, '--', '--exact', name]);
  return { titles: name.split('::'), file: target && sourceOf(target, name), selector };
}

/** The error in what a failed test has printed. */
export function errorIn(output: string): TestError {
  const panic = PANIC.exec(output);
  // A test that returns an error ends in this line, which may follow others like it.
  const returned = panic ? -1 : output.lastIndexOf('\nError: ');
  if (returned > 0) return { message: output.slice(returned + 1), output: output.slice(0, returned) };
  if (!panic) return { message: output || 'The test failed.' };
  const [, place = '', message = '', backtrace = ''] = panic;
  // An example that is built by itself gives a line of the program that was made of it.
  const isGenerated = output.includes('Test executable failed');
  const stack = isGenerated ? undefined : `    at ${path.resolve(workspace.directory, place)}${backtrace}`;
  return { message: message.trim(), stack, output: output.slice(0, panic.index).trim() || undefined };
}

/** Gives a function that finds the compiler's errors in the lines that Cargo prints while it builds. */
export function buildReader(events: EventStream): (line: string) => void {
  let text = '';
  return (line) => {
    if (!text && !/^error(\[\w+\])?: /.test(line)) return;
    text = `${text}${line}\n`.slice(0, KEPT_TEXT);
    if (!line.startsWith('error: could not compile')) return;
    const [, file, number] = /^\s*--> (.+):(\d+):\d+$/m.exec(text) ?? [];
    const place = file && { file: path.resolve(workspace.directory, file), line: Number(number) };
    // The library and its tests are compiled apart, and the second failure brings no words of its own.
    if (!text.startsWith('error: could not compile'))
      events.write({ event: 'error', kind: 'compile', error: { message: text.trim() }, ...place });
    text = '';
  };
}
