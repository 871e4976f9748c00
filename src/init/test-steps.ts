import path from 'node:path';
import { readStep, together } from '../entries/calls.js';
import { choreOf } from '../entries/chores.js';
import { inEnvironment } from '../entries/python.js';
import { followed, lineOf, type Step, splitLine } from '../entries/steps.js';
import { ROOT, UNKNOWN } from '../entries/task.js';
import { WORKSPACE, type WorkflowStep } from '../entries/workflows.js';
import type { Project } from '../frameworks/project.js';
import { programName } from '../frameworks/words.js';
import { type Call, callsOf, isHousekeeping } from '../support/shell.js';

// Which parts of a workflow's step run tests.

const NAMED_FOR_TESTS =
  /(^|[^a-z])((unit|run|doc|go|rich|c|next|py|para|vi)?tests?|r?specs?|e2e|(php)?unit|gotestsum|pest|prove|busted)($|[^a-z])/i;
const MAY_TEST = /^(make|cake|tox|nox|validate|verify|ci|check|cover(age)?)$/;
const MAY_BE_A_CHECK = /(^|[^a-z])(integration|smoke|acceptance|regression|conformance)[^/]*$/i;
const MEASURES = /^(--codspeed|-fuzz\b|-run=(\^\$|XXX|NONE)$|bench(marks?)?\/?$)|:(perf|bench\w*)$/;
/** Calls that run tests among other things, or under a tool that is no runner. */
const IMPLIES_TESTS =
  /^(g?make( -\S+)* (dist)?check|gradlew? (.* )?(\S*:)?(build|check|\w*(Test|Check))|mvnw? (.* )?(package|install)|cargo (\+\S+ )?(llvm-cov|tarpaulin|hack test|miri test))( |$)|^(bundle exec )?rake$/;
const RUNS_NONE =
  /^(test|\[\[?|find|grep|jq|sed|awk|tar|zip|xargs|which|tsc|tsd|attw|twine|codecov|coveralls|goveralls|lcov|smokeshow|gh|createdb|psql|mysql)( |$)|\bcoverage (combine|report|xml|html|json|lcov|erase)\b|llvm-cov (clean|report|show-env)|\btool cover\b|\btool install\b|buildplan|skipTests|maven\.test\.skip|-x test|--no-run|--version|^(cargo|go|dotnet|cmake|swift) (\+\S+ )?(build|check|restore|doc|-)/;
const TAKES_A_COMMAND = ['command', 'run', 'script'];
const ACTION_FOR_TESTS = /(?<!at|la)test|cypress-io|emulator|tox|meson-build|\.ya?ml@/i;
const FOR_OTHER_JOBS =
  /report|result|summary|publish|release|upload|setup|install|download|codecov|lint|codeql|analysis|sonar|rebase|label|semantic|danger|spell|test-runner@/i;

function isNamedForTests(words: readonly string[]): boolean {
  const line = [words[0]?.endsWith('/test') ? words[0] : programName(words[0]), ...words.slice(1)].join(' ');
  const chore = choreOf(words);
  if (isHousekeeping(words) || RUNS_NONE.test(line)) return false;
  if (chore) return chore.includes('container') && /\b(run|exec)\b.* (\S*test|e2e)\b|--exit-code-from/.test(line);
  const names = words.filter((word) => !/^-|\s|^(exec|run|ruby)$/.test(word)).slice(0, 3);
  return (
    IMPLIES_TESTS.test(line) || names.some((word) => NAMED_FOR_TESTS.test(word.replace(/^(?!\.?\/?tests?\/).*\//, '')))
  );
}

export interface StepPart extends Step {
  /** The runner, or `script` for a part that is only named like a run of tests. Undefined if it runs none. */
  runner?: string;
  /** It checks or formats the source, and nothing that follows needs it. */
  onlyLints: boolean;
  /** It ends in `|| true` or the like. */
  mayFail: boolean;
  /** All that it comes to is known. */
  isRead: boolean;
  /** Why it cannot run apart from the rest of its step. */
  whyBound?: string;
}

function judged(part: Step): StepPart {
  const steps = followed(part);
  const { invocations, work } = together(steps.map((step) => readStep(inEnvironment(step))));
  const jobs = work.filter(({ words }) => !isHousekeeping(words));
  const isCheck = (words: readonly string[]): boolean =>
    /lints/.test(choreOf(words) ?? '') || /^(tsc|tsd|attw)$/.test(programName(words[0]));
  const onlyLints = invocations.length === 0 && jobs.length > 0 && jobs.every(({ words }) => isCheck(words));
  const calls = callsOf(part.text).map(({ words }) => words);
  const hasJob = jobs.some(({ words }) => !choreOf(words)?.match(/lints|installs/) && !RUNS_NONE.test(words.join(' ')));
  const isForTests = jobs.some(({ words }) => isNamedForTests(words) || /^(tox|nox)$/.test(words[0] ?? ''));
  const isNamed =
    !onlyLints &&
    hasJob &&
    (calls.some(isNamedForTests) ||
      (isForTests && (steps[0]?.tools[0]?.makesEnvironments || /^(tox|nox)\b/.test(part.text))));
  const isLint = onlyLints || (invocations.length === 0 && calls.some((words) => /lints/.test(choreOf(words) ?? '')));
  return {
    ...part,
    runner: invocations[0]?.framework ?? (isNamed ? 'script' : undefined),
    onlyLints: isLint,
    isRead: !hasJob,
    mayFail: callsOf(part.text)[0]?.discardedBy === 'fallback',
  };
}

/** What a step runs: its own line, or one that it gives to an action. */
function lineIn({ run, uses = '', with: given }: WorkflowStep): string {
  if (uses.startsWith('actions-rs/cargo')) return `cargo ${given.command} ${given.args ?? ''}`;
  const isOtherwise = /github-script|emulator|ssh|docker|-vm@|run-on-arch|cypress-io/.test(uses);
  return run ?? (isOtherwise ? undefined : TAKES_A_COMMAND.map((name) => given[name]).find(Boolean)) ?? '';
}

const wayUpFrom = ({ directory }: Project): string => path.posix.relative(`/-/${directory}`, '/-') || '.';

/** The part with its paths from the workspace as paths from its own folder. */
function placed(part: Step, entersFromWorkspace: boolean): Step & Pick<StepPart, 'whyBound'> {
  const { text, prelude, env, project } = part;
  const fill = (value: string): string => value.replaceAll(WORKSPACE, wayUpFrom(project));
  const moves = lineOf(part).match(/(^|[\s;(&])(cd|pushd) /g)?.length ?? 0;
  const used = [text.replace(/\b(cd|pushd) \S+/, ''), ...Object.values(env)];
  return {
    ...part,
    text: fill(text),
    prelude: prelude.map(fill),
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fill(value)])),
    whyBound:
      (moves > 1 && entersFromWorkspace) || (moves > 0 && used.some((value) => value.includes(WORKSPACE)))
        ? 'it has a path from the workspace, and changes its folder as it runs'
        : undefined,
  };
}

const KEEPS_CODE = /\s*\|\|\s*(\w+)=(\$\?|"\$\?"|[1-9]\d*|true)$/;

/** `pytest || status=$?` only puts a failure off, if its step ends with that code. */
function withOwnCode<Part extends Step & Pick<StepPart, 'whyBound'>>(part: Part, all: readonly Step[]): Part {
  const name = KEEPS_CODE.exec(part.text)?.[1];
  const readers = name ? all.filter(({ text }) => new RegExp(`\\$\\{?${name}\\b`).test(text)) : [];
  const deciding = readers.filter(({ text }) => !callsOf(text).every(({ words }) => isHousekeeping(words)));
  if (deciding.length === 0) return part;
  return deciding.every(({ text }) => /^exit "?\$\{?\w+(:?-0)?\}?"?$/.test(text))
    ? { ...part, text: part.text.replace(KEEPS_CODE, '') }
    : { ...part, whyBound: 'a later command decides what its exit code means' };
}

export function partsIn(step: WorkflowStep, top: Project): StepPart[] {
  const project = top.at(step.with['working-directory'] ?? step.directory);
  // A `cd` to a path from the workspace holds whatever has been entered before it.
  const line = lineIn(step).replace(/\bcd \S+/g, (call) => call.replace(WORKSPACE, `${ROOT}/${wayUpFrom(project)}`));
  const parts = splitLine(line, { project, env: step.env });
  return parts.map((part) => judged(withOwnCode(placed(part, line.includes(ROOT)), parts)));
}

const doesWork = ({ words }: Call): boolean =>
  !isHousekeeping(words) && words[0] !== 'exit' && !choreOf(words) && !RUNS_NONE.test(words.join(' '));

/** The parts of a step with tests that may be checks too, and are neither a suite nor a part of the set-up. */
export function leftOver(parts: readonly StepPart[]): StepPart[] {
  const first = parts.findIndex(({ runner }) => runner);
  if (first < 0) return [];
  return parts.filter(
    ({ runner, onlyLints, mayFail, text }, place) =>
      !runner && !onlyLints && !mayFail && (place > first || text.includes(UNKNOWN)) && callsOf(text).some(doesWork),
  );
}

/** Why a step that may well run tests cannot become a suite. */
export function whyUnread(step: WorkflowStep, parts: readonly StepPart[]): string | undefined {
  const { uses, shell, source } = step;
  const tests = parts.filter(({ runner }) => runner);
  const isSaidToTest = NAMED_FOR_TESTS.test(String(source.name ?? '')) && !FOR_OTHER_JOBS.test(String(source.name));
  if (tests.some(({ text, prelude, project }) => [text, ...prelude, project.directory].join().includes(UNKNOWN)))
    return 'its command has an expression whose value is known only when the workflow runs';
  const late = Object.entries(step.unsettled).flatMap(([name, value]) => (/\b(steps|needs)\./.test(value) ? name : []));
  if (tests.some(({ text }) => late.some((name) => new RegExp(`\\$\\{?${name}\\b`).test(text))))
    return 'its command uses the output of another step';
  if (tests.some(({ project }) => project.directory.startsWith('..'))) return 'its folder is not in this repository';
  const bound = tests.find(({ whyBound }) => whyBound);
  if (bound) return bound.whyBound;
  const calls = tests.flatMap(({ text }) => callsOf(text));
  if (calls.length > 0 && calls.every(({ words }) => words.some((word) => MEASURES.test(word))))
    return 'it runs benchmarks or a fuzzer';
  if (tests.length > 0 && !/^(ba)?sh\b/.test(shell)) return `it runs in ${shell}`;
  if (tests.length > 0) return undefined;
  if (uses)
    return ACTION_FOR_TESTS.test(uses) && !FOR_OTHER_JOBS.test(uses)
      ? `it uses ${uses}, which is not in this repository`
      : undefined;
  const others = parts
    .filter(({ onlyLints, isRead }) => !onlyLints && !isRead)
    .flatMap(({ text }) => callsOf(text))
    .filter(doesWork);
  const isOpaque = ({ words: [first = '', ...rest] }: (typeof others)[number]): boolean =>
    first.includes(UNKNOWN) ||
    [first, rest[0] ?? ''].some((word) => MAY_BE_A_CHECK.test(word)) ||
    /\.(ps1|cmd|bat)$/.test(first) ||
    rest.slice(0, 2).some((word) => MAY_TEST.test(word));
  return others.some((call) => isSaidToTest || isOpaque(call))
    ? 'test-runner cannot tell whether it runs tests'
    : undefined;
}
