import { shellLine } from '../../support/quote.js';
import { codeOf, QUOTING_AS_IN_SCRIPTS } from '../declared.js';
import type { Framework, Runnable } from '../framework.js';
import { type Project, sampleOf } from '../project.js';
import { programName } from '../words.js';
import { isPython, python } from './language.js';
import { fileNaming } from './requirements.js';

// A project's own script that starts its tests.

type Runner = 'pytest' | 'unittest';

const SCRIPTS = ['runtests.py', 'run_tests.py', 'tests/runtests.py'];
const CALLS: Record<Runner, RegExp> = {
  pytest: /\bpytest\.(console_)?main\(|^\s*from pytest import .*\bmain\b/m,
  unittest:
    /\b(unittest\.main|TextTestRunner|XMLTestRunner|DiscoverRunner|get_runner|execute_from_command_line)\(|\bcall_command\(\s*['"]test['"]/,
};
const STARTS_PROGRAMS = /\bsubprocess\b|\bos\.(system|exec\w+|spawn\w+)\(/;

export const NEEDS_PYTEST = /^(import pytest|from pytest|(async )?def test|class Test\w*(\(\))?:)/m;

/** The runner that a script calls in its own process, if it is one alone. */
function runnerOf(project: Project, script: string): Runner | undefined {
  const code = codeOf(project.read(script) ?? '', QUOTING_AS_IN_SCRIPTS);
  const [runner, second] = (['pytest', 'unittest'] as const).filter((each) => CALLS[each].test(code));
  return second ? undefined : runner;
}

/** Where the script is among words that run it directly, through Python or through `coverage run`. */
function placeOf(words: readonly string[], name: RegExp): number {
  const at = words.findIndex((word) => name.test(programName(word)));
  const module = words.slice(0, at).find((_, index) => words[index - 1] === '-m');
  return at <= 0 || (isPython(words[0]) && (module ?? 'coverage') === 'coverage') ? at : -1;
}

export function afterProgram(words: readonly string[], name: RegExp): string[] | undefined {
  const at = placeOf(words, name);
  return at < 0 ? undefined : words.slice(at + 1);
}

/** The words after a script that calls this runner. One that starts programs too may have steps after its tests. */
export function afterScript(words: readonly string[], runner: Runner, project?: Project): string[] | undefined {
  const at = placeOf(words, /^\w*test\w*\.py$/);
  const script = words[at];
  const isCall = script && project && runnerOf(project, script) === runner && !project.says(script, STARTS_PROGRAMS);
  return isCall ? words.slice(at + 1) : undefined;
}

/** A script for unittest may be left over from before the project moved to pytest. */
function hasMovedOn(project: Project): boolean {
  const tests = project.ownFiles().filter((file) => /(^|\/)test_[^/]*\.py$/.test(file));
  return (
    fileNaming(project, /\bpytest[-_]django\b/) !== undefined ||
    sampleOf(tests).some((file) => project.says(file, NEEDS_PYTEST))
  );
}

/** The script speaks for the project, as `scripts.test` does for a package. */
export function scriptFor(runner: Runner, project: Project): Runnable | undefined {
  const script = SCRIPTS.find((name) => project.holds(name) && runnerOf(project, name) === runner);
  if (!script) return undefined;
  return {
    command: shellLine([...python(project, runner === 'pytest' ? runner : undefined), script]),
    reason: `${script} calls ${project.says(script, /\bdjango\b/) && runner !== 'pytest' ? "Django's runner" : runner}`,
    strength: runner === 'unittest' && hasMovedOn(project) ? 0.5 : 2,
    keepsApart: true,
  };
}

/** The hook picks the files. A script that could not be read to its end might take their paths for something else. */
export const scriptCommand: NonNullable<Framework['selects']>['command'] = ({ command, invocations }, { args }) =>
  invocations.length === 0 ? { command: `${command} ${shellLine(args)}`.trimEnd() } : undefined;
