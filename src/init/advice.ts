import { lineOf } from '../entries/steps.js';
import { isOnUnstable, type Leg, legsOfWorkflows, type WorkflowStep } from '../entries/workflows.js';
import { dataOf } from '../frameworks/parsers.js';
import type { Project } from '../frameworks/project.js';
import type { Advice, AdvisedSuite, UnreadStep } from '../model/advice.js';
import { WORKFLOW } from '../model/repository.js';
import { groupBy } from '../support/collections.js';
import { quote } from '../support/quote.js';
import { clip, firstLine, oneLine } from '../support/text.js';
import { asFields, asList, asText } from '../support/values.js';
import { setUpOf } from './set-up.js';
import { leftOver, partsIn, type StepPart, whyUnread } from './test-steps.js';

export interface ReadLeg extends Omit<Leg, 'steps'> {
  steps: (WorkflowStep & { parts: StepPart[]; unread?: string })[];
}

type Step = ReadLeg['steps'][number];

const CHOOSES_TOOLCHAIN =
  /\b(nvm|fnm|volta|pyenv|uv python|conda|rbenv|rvm|rustup|asdf|mise|sdk) +(install|use|create|default|global|toolchain|update)\b.*/g;

const testsIn = ({ parts, unread }: Step): StepPart[] => (unread ? [] : parts.filter(({ runner }) => runner));

/** Why one job on Linux is no place for a leg's commands. */
function whyApart(leg: Leg): string | undefined {
  if (leg.system !== 'Linux') return `it runs only on ${leg.system}`;
  return isOnUnstable(leg) ? 'it runs only on a toolchain that is not released' : undefined;
}

/** The values of a leg's matrix that choose its machine or a toolchain, and of which one job can have only one. */
function machineOf({ source, contexts }: Leg): string {
  const setUps = asList(source.steps)
    .map(asFields)
    .flatMap((step): unknown[] =>
      /setup|toolchain/i.test(asText(step.uses) ?? '') ? [step] : (asText(step.run)?.match(CHOOSES_TOOLCHAIN) ?? []),
    );
  const text = JSON.stringify([source['runs-on'], source.container, source.services, setUps]);
  return JSON.stringify(Object.entries(asFields(contexts.matrix)).filter(([key]) => text.includes(`matrix.${key}`)));
}

const unreadOf = ({ file, job }: ReadLeg, { source, run, uses }: Step, reason: string): UnreadStep => ({
  workflow: file,
  job,
  step: clip(oneLine(asText(source.name) ?? firstLine(asText(source.run) ?? run ?? uses ?? '')), 100),
  reason,
});

function named(parts: readonly StepPart[]): AdvisedSuite[] {
  const taken = new Set<string>();
  return parts.map((part) => {
    const { project, runner, env } = part;
    // A suite's folder must be there when it is planned, which that of a build is not.
    const [directory, entering] =
      project.files().length > 0 ? [project.directory, ''] : ['.', `cd ${quote(project.directory)} && `];
    const stem = `${directory === '.' ? '' : `${directory} `}${runner === 'script' ? 'tests' : runner}`;
    let name = stem;
    for (let turn = 2; taken.has(name); turn++) name = `${stem} ${turn}`;
    taken.add(name);
    return {
      name,
      directory: directory === '.' ? undefined : directory,
      command: entering + lineOf(part).trim(),
      env: Object.keys(env).length > 0 ? env : undefined,
    };
  });
}

const commandOf = (part: StepPart): string => JSON.stringify([part.project.directory, oneLine(lineOf(part))]);

/** The workflow and the suites that keep the test commands of the repository's workflows. */
export function adviceFor(top: Project): Advice {
  const broken = top.files().filter((file) => WORKFLOW.test(file) && !dataOf(top, file).jobs);
  const unread: UnreadStep[] = broken.map((workflow) => ({ workflow, reason: 'it is not valid YAML, or has no jobs' }));
  const all = legsOfWorkflows(top).map((leg) => {
    const steps = leg.steps.map((step) => {
      const parts = partsIn(step, top);
      return { ...step, parts, unread: whyUnread(step, parts) };
    });
    return { ...leg, steps };
  });
  const hasTests = ({ steps }: ReadLeg): boolean => steps.some((step) => testsIn(step).length > 0);
  // A project that tests only on another system, or only on nightly, gets its job there.
  const usual = all.some((leg) => hasTests(leg) && !whyApart(leg)) ? undefined : all.find(hasTests);
  const isApart = (leg: Leg): string | undefined => (leg.system === usual?.system ? undefined : whyApart(leg));
  const [kept, others, chosen]: [StepPart[], [StepPart, UnreadStep][], ReadLeg[]] = [[], [], []];
  for (const legs of groupBy(all, ({ file, job, contexts }) => JSON.stringify([file, job, contexts.inputs]))) {
    const usable = legs.filter((leg) => !isApart(leg) && hasTests(leg) && !leg.steps.every(({ mayFail }) => mayFail));
    // Versions are listed from the oldest, and other implementations after them.
    const first = usable.findLast((leg) => !/pypy|graal|jruby|truffle|head|dev/.test(machineOf(leg))) ?? usable[0];
    const isAlike = (leg: Leg): boolean => first !== undefined && machineOf(leg) === machineOf(first);
    const covered = new Set(legs.filter(isAlike).flatMap(({ steps }) => steps.map(({ written }) => written)));
    chosen.push(...usable.filter(isAlike));
    for (const leg of legs)
      for (const step of leg.steps) {
        const isVariant = !isAlike(leg) && covered.has(step.written);
        const whyLeft = isApart(leg) ?? (isVariant ? 'its command differs between systems or toolchains' : undefined);
        if (step.unread) unread.push(unreadOf(leg, step, step.unread));
        else if (!step.mayFail)
          for (const { text } of leftOver(step.parts))
            unread.push(
              unreadOf(leg, step, `test-runner cannot tell whether this part runs tests: ${clip(oneLine(text), 200)}`),
            );
        for (const part of testsIn(step)) {
          const whyNot = step.mayFail || part.mayFail ? 'it is allowed to fail' : whyLeft;
          if (whyNot) others.push([part, unreadOf(leg, step, `${whyNot}: ${clip(oneLine(part.text), 200)}`)]);
          else kept.push(part);
        }
      }
  }
  const commands = new Set(kept.map(commandOf));
  const lost = others.flatMap(([part, entry]) => (commands.has(commandOf(part)) ? [] : entry));
  return {
    suites: named(
      groupBy(kept, (part) => commandOf(part) + JSON.stringify(Object.entries(part.env).sort())).map(([part]) => part),
    ),
    unread: groupBy([...unread, ...lost], (entry) => JSON.stringify(entry)).map(([entry]) => entry),
    job: setUpOf(chosen),
  };
}
