import path from 'node:path';
import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { Declared, TestFile } from '../model/inventory.js';
import type { Plan, Suite } from '../model/plan.js';
import type { Repository } from '../model/repository.js';
import type { RunRecord } from '../record/record.js';
import { unique } from '../support/collections.js';
import { ancestors, isWithin } from '../support/paths.js';
import { borrowedAmong } from './borrowed.js';
import { inventoryOf } from './candidates.js';
import { calls, OtherCommands, wordsFor } from './elsewhere.js';
import {
  byExclusions,
  byFlags,
  byNestedProject,
  byOwnOptions,
  droppedSuiteOf,
  inputFinder,
  recordsAround,
} from './purposes.js';
import { unseenRunner } from './unseen.js';

/** What the inventory is taken of, and what has been said about it. */
export interface Scope {
  repository: Repository;
  plan: Plan;
  /** The files to account for. */
  files: readonly string[];
  /** Those that another shard answers for, or in a plan, those that a suite is expected to run. */
  isTakenCareOf(file: string): boolean;
  isExcluded?(file: string): boolean;
  /** The user has chosen the suites, with this option. */
  choice?: { option: string; isByCaller: boolean };
}

const FOREIGN = 'it is a fixture, an example or vendored code, and is in no workspace';

const asBenchmark = (file: string, top: Project): string | undefined =>
  /(^|\/)bench(marks?|es)?\//.test(file) && top.says(file, /bench|timeit|perf/i) ? 'it is a benchmark' : undefined;

const speaks = ({ framework, invocations }: Suite, file: string): boolean =>
  [framework, ...invocations.map((call) => call.framework)].some((id) => frameworkNamed(id)?.language.isSource(file));

/** The files without results that declare tests. Only these are parsed. */
function unheardIn({ repository, plan }: Scope, files: string[], records: readonly RunRecord[]): Map<string, Declared> {
  const top = new Project(repository, '.');
  const isBlind = (suite: Suite): boolean =>
    records.some(({ name, summary }) => name === suite.name && summary.total === null);
  const unseen = plan.suites.map((suite) => unseenRunner(suite, isBlind(suite)));
  const unheard = new Map<string, Declared>();
  for (const file of files) {
    const declared = inventoryOf(file)?.declared(top, file);
    if (declared && !unseen.some((mayHaveRun) => mayHaveRun(file, declared))) unheard.set(file, declared);
  }
  for (const file of borrowedAmong(unheard, records, top)) unheard.delete(file);
  return unheard;
}

/** A choice of suites explains a file, unless it has chosen a detected suite that should have run that file. */
function choiceAgainst({ choice }: Scope, suite: Suite | undefined, { tools }: Declared): Scope['choice'] {
  const isItsRunner = suite && suite.origin !== 'command' && calls(wordsFor(suite.framework), tools);
  return isItsRunner && choice?.option !== 'args' ? undefined : choice;
}

/** The files of the checkout that declare tests and have no results, each with what has been said about it. */
export function takeInventory(scope: Scope, records: readonly RunRecord[]): TestFile[] {
  const { repository, plan, isTakenCareOf, isExcluded } = scope;
  const heard = new Map(records.flatMap(({ evidence }) => [...evidence.files]));
  const foreign = new Set(plan.foreign);
  const foreignFolder = (file: string): string | undefined => ancestors(file).find((each) => foreign.has(each));
  const candidates = scope.files.filter((file) => !heard.has(file) && inventoryOf(file) && !isTakenCareOf(file));
  const top = new Project(repository, '.', foreign);
  const ofForeign = unique(
    candidates.flatMap((file) => (/test|spec/i.test(path.posix.basename(file)) && foreignFolder(file)) || []),
  );
  const unheard = unheardIn(
    scope,
    candidates.filter((file) => !foreignFolder(file)),
    records,
  );

  const isInput = inputFinder(top, [...heard.keys()], [...unheard.keys()]);
  let commands: OtherCommands | undefined;
  function entryOf([file, declared]: [string, Declared]): TestFile {
    const [inventory, around, { line, tools }] = [inventoryOf(file), recordsAround(file, records), declared];
    const dropped = droppedSuiteOf(file, top, plan);
    const suite = plan.suites.findLast((each) => isWithin(each.directory, file) && speaks(each, file));
    const choice = choiceAgainst(scope, suite, declared);
    const standing = isExcluded?.(file)
      ? '`exclude` lists it'
      : (inventory?.separateKind?.(file) ?? asBenchmark(file, top) ?? inventory?.purposeOf?.(top, file));
    if (standing) return { file, line, purpose: standing };
    const flag = byFlags(file, around);
    const purpose =
      flag ??
      byExclusions(file, around, top) ??
      byOwnOptions(
        plan.suites.filter((each) => speaks(each, file)),
        file,
      ) ??
      (dropped?.isOnPurpose ? dropped.reason : byNestedProject(file, top));
    if (purpose) return { file, line, purpose, isByCaller: flag !== undefined && choice?.isByCaller };
    commands ??= new OtherCommands(top, plan.suites, heard);
    const runner = (tools.length > 1 && suite?.framework) || (tools[0] ?? '');
    return {
      file,
      line,
      elsewhere: commands.answeringFor(file, declared) ?? (choice && `\`${choice.option}\` leaves it out`),
      isByCaller: choice?.isByCaller,
      cause: dropped?.reason,
      remedy: dropped?.remedy ?? inventory?.remedy(path.posix.relative(suite?.directory ?? '.', file), runner),
    };
  }
  const tests = [...unheard].filter(([file]) => !isInput(file));
  return [...tests.map(entryOf), ...ofForeign.map((file) => ({ file, purpose: FOREIGN }))];
}
