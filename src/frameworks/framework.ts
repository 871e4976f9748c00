import type { TestType } from '../model/feature.js';
import type { HookSettings } from '../model/hook-protocol.js';
import type { Declared } from '../model/inventory.js';
import type { Options } from '../model/options.js';
import type { Candidate, Detection, Invocation, Limits, Suite } from '../model/plan.js';
import type { Problem } from '../model/problem.js';
import type { ReportedTest } from '../model/reported-test.js';
import type { Repository } from '../model/repository.js';
import type { Failure } from '../record/schema.js';
import type { Project } from './project.js';

/** What a framework makes of a folder. */
export type Match = Runnable | { dropped: string; isOnPurpose?: boolean };

export interface Runnable {
  /** A shell line is for what takes more than one plain call. It is read, and runs, like a script. */
  command: string[] | string;
  reason: string;
  /** Of the frameworks of one language, the one with the strongest evidence is chosen. */
  strength?: number;
  /** Its tests are none that another framework would run, so it is a suite beside the one that is chosen. */
  runsBeside?: boolean;
  /** The command leaves out the suites below. */
  keepsApart?: boolean;
  /** More calls of the same runner, each a suite of its own. */
  further?: Runnable[];
  env?: Record<string, string>;
  /** The framework that the command calls, if it is another. */
  runner?: string;
}

/** A call that a workflow of the repository makes. */
export interface WorkflowCall {
  words: string[];
  project: Project;
  /** The variables of its own step. */
  env: Record<string, string>;
  hasServices: boolean;
}

/** A language's packages, each known by its folder. */
export interface Graph {
  /** Undefined if any test may depend on this file. */
  packageOf(file: string): string | undefined;
  /** What each package uses directly. */
  dependencies: ReadonlyMap<string, readonly string[]>;
}

/** Tells a language's tests from its other files, and knows its ways to leave one out. `top` is the repository's root. */
export interface Inventory {
  /** By the path alone, since only such a file is read. */
  mayDeclare(file: string): boolean;
  declared(top: Project, file: string): Declared | undefined;
  /** Why it does not run with the others, if its path shows that. */
  separateKind?(file: string): string | undefined;
  /** Why a file that has not run was not meant to: by a condition in it, or by its runner's settings. */
  purposeOf?(top: Project, file: string): string | undefined;
  /** What would make it run, to follow "To run it,". `file` is relative to its suite's folder. */
  remedy(file: string, runner: string): string;
}

/** What frameworks of one language have in common. */
export interface Language {
  /** The names of the files that declare a package, or a workspace of them. */
  manifests: RegExp;
  /** Whether detection looks at this file's folder, where that does not go by `manifests`. */
  marksProject?(file: string, top: Project): boolean;
  /** The repository paths of the packages that a workspace or a solution in this folder declares. */
  members?(project: Project): string[];
  /** Whether the dependencies that the project declares are yet to be installed, where no build restores them. */
  awaitsInstall?(project: Project): boolean;
  /** The message of each failure starts with the class of what was thrown. */
  namesErrors?: boolean;
  inventory: Inventory;
  /** Whether a file that `files` names could be one of its tests. */
  isSource(file: string): boolean;
  /** What sees the code of a test file without naming that file. Absent where that may be any other test. */
  testScope?: 'file' | 'folder';
  /** Its projects measure coverage with tools that no hook hears from, and that write where they usually do. */
  leavesCoverage?: boolean;
  /** The reason, if a failed run's output shows that dependencies are not installed. */
  missingDependencies?(project: Project, output: string): Problem | undefined;
  /** `suites` are the folders that have one in this language. */
  graph?(repository: Repository, suites: readonly string[]): Graph;
  /** The command that adds a development dependency. */
  addCommand?(project: Project, tool: string): string;
}

/** How a framework's hook gets into the processes of a suite. */
export interface Attachment {
  env?: Record<string, string>;
  /** For a hook that is not written for Node: the folder in `hooksDirectory` that gets its language's hooks. */
  folder?: string;
  /** Programs that get a shim on PATH which puts back an overwritten variable. */
  restored?: string[];
  /** Programs that get a shim on PATH which leads to `<program>/hook/wrap.cts`. */
  wrapped?: string[];
  /** Words for the end of our own command, for a runner that the environment does not reach. */
  words?: string[];
  /** The hook reads a list (`hooks/word-list.cts`) in place of the test files that our own command names. */
  readsList?: boolean;
  /** The runner has no hook, but has been given the selection, and writes reports where it usually does. */
  writesUsualReports?: boolean;
  /** Files that the runner's built-in reporter has been asked to write, for when the hook cannot attach. */
  fallbackReports?: string[];
  /** Texts to write first, by absolute path. */
  files?: Record<string, string>;
}

export interface AttachContext {
  suite: Suite;
  project: Project;
  selection: Pick<HookSettings, 'files' | 'filters' | 'tags'>;
  wantsCoverage: boolean;
  hooksDirectory: string;
  eventsDirectory: string;
  env: NodeJS.ProcessEnv;
  /** The calls of this framework that the suite is known to make. A script may make others. */
  invocations: readonly Invocation[];
  /** It has such a call, or has files like its tests and a step that cannot be read, such as `make`. */
  mayBeCalled: boolean;
  /** The command is ours, so nothing in it overwrites the environment. */
  isOurCommand: boolean;
}

/** What the options say about which projects to look at. */
export interface ProjectOptions {
  /** The one framework that has been asked for. */
  framework?: string;
  projects: readonly string[];
  targetFramework?: string;
  args: readonly string[];
  /** The options ask for something that a repository's own script could not be told. */
  needsOurCommand: boolean;
  isExcluded?(folder: string): boolean;
}

/** What the options ask of one suite. `files` are repository paths. */
export interface Request extends Pick<HookSettings, 'files' | 'filters' | 'tags' | 'args' | 'coverage'> {
  limits: Limits;
  diagnostics: Options['diagnostics'];
  noBuild: boolean;
}

export interface Steps extends Pick<Suite, 'command' | 'restore' | 'build' | 'blocker'> {
  problems?: Problem[];
}

export interface Placed {
  file: string;
  titles: string[];
}

/** What every framework has, and then the capabilities that it may have. */
export interface Framework {
  /** Its public name, and that of its folder. */
  id: string;
  language: Language;
  about: {
    /** For messages: the files that `detect` looks at, and a glob of its test files. */
    evidence: string[];
    testFiles: string;
    /** For the manual's table, in Markdown: what `tag` means to it, and what measures its coverage. */
    tag?: string;
    coverage?: string;
    /** What `test-timeout` does, if it is applied while tests run. Otherwise each test's time is checked afterwards. */
    testTimeout?: string;
    /** The versions that the tests have run for real. */
    versionsRun?: string;
  };
  isTestFile(file: string): boolean;
  /** If these words call the runner, the words after its name. With `project`, a script that they name may be read. */
  recognise(words: readonly string[], project?: Project): string[] | undefined;
  detect(project: Project, workflowCalls: () => readonly WorkflowCall[]): Match | undefined;
  attach(context: AttachContext): Attachment;

  /** Knows of the projects below a folder. */
  subprojects?: {
    /** Whether a call with these arguments also runs the tests of the project in `folder`. */
    reaches?(project: Project, args: readonly string[], folder: string): boolean;
    /** For a framework whose suites are not one to a folder. What it leaves out goes into `notes`. */
    detect?(top: Project, options: ProjectOptions, notes: Pick<Detection, 'dropped' | 'problems'>): Candidate[];
  };
  /** Has its own way to narrow a run. */
  selects?: {
    /** For a runner that takes the options on its command line. Its results are then checked against them. */
    command?(candidate: Candidate, request: Request, repository: Repository): Steps | undefined;
    /** Its hook narrows it wherever it is called, so it needs no command of ours. */
    isByHook?: true;
    /** The flags that pick tests by name or by tag. */
    nameFlag?: RegExp;
    /** The variable from which its runner takes more arguments. */
    variable?: string;
    /** Whether the runner can be trusted to find, by their imports, all tests that these changed files of its package affect. */
    findsRelated?(project: Project, changed: readonly string[]): boolean;
  };
  /** Can run a part of its tests. */
  shards?: {
    /** What is given to a shard whole, if that is more than the file itself: such as the repository path of its package. */
    unitOf?(file: string, project: Project): string;
    /** In a script or a `command`, its runner cannot be told which tests to run. */
    needsOurCommand?: boolean;
  };
  /** Can run its tests in the order of a seed. */
  shuffles?: {
    /** The runner's own flags for that. Without them, its hook sees to it. */
    flags?(seed: number): string[];
    /** A test keeps its subtests, in their order. */
    isByTopLevel?: boolean;
    /** The words that run just these two tests, one after the other, as they ran with this seed. Their files are relative to the project. */
    command?(
      tests: readonly [Placed, Placed],
      seed: number | undefined,
      project: Project,
      args: string[],
    ): string[] | undefined;
  };
  /** Has results that need more than reading. */
  results?: {
    /** False for a project whose set-up has no hook, so that it is judged like a runner that is not known. */
    comeFromHook?(project: Project): boolean;
    /** Completes a test of its runner's own report. */
    refine?(reported: ReportedTest): ReportedTest;
  };
  /** Tells what else is behind a failure. */
  explains?: {
    /** The reason, if the runner is plainly not installed. */
    notInstalled?(project: Project, suite: Suite): Problem | undefined;
    /** The flags with which a failure keeps later tests from running. */
    stopFlag?: RegExp;
    /** Why it does so without one, as by a setting. */
    stopsEarly?(args: readonly string[], project: Project): string | undefined;
    /** Whether this failure has kept other tests from running. */
    cutsShort?(failure: Failure): boolean;
    /** Why a failed call has failed for more than its tests, where only its last lines of output show that. */
    secondCause?(output: string, args: readonly string[], project: Project): string | undefined;
  };
  /** Gives the command that runs one test again. */
  reruns?: {
    /** The words, from the project's folder. `file` is relative to that folder. */
    command(test: ReportedTest, file: string | undefined, project: Project, args: string[]): string[] | undefined;
    /** Added to them, it rewrites that test's snapshots. */
    updateFlag?: string;
  };
  /** Tests in a browser. */
  browser?: {
    isBrowserTest(project: Project, file: string): boolean;
    serverNeededBy(project: Project): { startsItself: boolean; url?: string };
    /** Why it is left out beside other suites, unless the user or `scripts.test` asks for it. */
    staysOut?(project: Project): string | undefined;
  };
  /** Has a layout for the tests of a feature. */
  features?: {
    /** Undefined if the feature is none of this framework's. */
    typesOf(top: Project, feature: string): TestType[] | undefined;
  };
}

export const BY_FILE: Framework['shards'] = {};
