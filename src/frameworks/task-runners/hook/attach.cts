import { hasFlag, setArguments, splitAt, splitOperands } from '../../hooks/arguments.cjs';

const SWITCH =
  /^(-[rw]|--(no-[\w-]+|recursive|parallel|stream|force|only|affected|if-present|silent|sequential|aggregate-output|workspace-root|summarize|daemon))$/;
const NAMED_FOR_TESTS = /(^|[:#_-])(tests?|specs?|unit|e2e)($|[:_-])/;

/** Left to themselves, these stop at the first package that fails, and its failure hides the tests of the others. */
export function attach(script: string): void {
  const [own, passedOn] = splitAt(process.argv.slice(2), '--');
  const tasks = splitOperands(own, SWITCH)[0].filter((word) => !/^(run|run-script|recursive)$/.test(word));
  // Any other task, such as a deployment, may be meant to wait for tests that pass.
  const onlyTests = tasks.length > 0 && tasks.every((task) => NAMED_FOR_TESTS.test(task));
  if (!onlyTests || hasFlag(own, '--continue', '--bail', '--no-bail')) return;
  if (script.endsWith('turbo')) setArguments([...own, '--continue', ...passedOn]);
  else if (script.endsWith('cli.js')) setArguments([...own, ...(own[0] === 'run' ? ['--no-bail'] : []), ...passedOn]);
  // What follows a script's name is the script's.
  else if (hasFlag(own.slice(0, own.indexOf(tasks[0] ?? '')), '-r', '--recursive', '--filter', '-F'))
    setArguments(['--no-bail', ...own, ...passedOn]);
}
