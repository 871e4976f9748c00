// Hands a call of go or cargo to its hook, or if it runs no tests, to the program itself.
import { detach } from '../shared/environment.cjs';
import { becomeProgram } from '../shared/programs.cjs';

interface Wrapper {
  /** False if these arguments run no tests. */
  wrap(args: string[]): boolean;
}

const [program = '', ...args] = process.argv.slice(2);
// The project's NODE_OPTIONS are not meant for this process, but they are for those below it.
process.env.NODE_OPTIONS = process.env.TEST_RUNNER_NODE_OPTIONS ?? '';
delete process.env.TEST_RUNNER_NODE_OPTIONS;
detach();
const wrapper: Wrapper = require(`../${program}/wrap.cjs`);
if (!wrapper.wrap(args)) becomeProgram(program, args);
