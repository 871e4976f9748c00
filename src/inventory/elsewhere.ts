import path from 'node:path';
import { FRAMEWORKS } from '../frameworks/index.js';
import { manifestOf, scriptOf } from '../frameworks/javascript/packages.js';
import type { Project } from '../frameworks/project.js';
import { programName } from '../frameworks/words.js';
import type { Declared } from '../model/inventory.js';
import type { Suite } from '../model/plan.js';
import { remembering } from '../support/collections.js';
import { ancestors, isWithin } from '../support/paths.js';
import { escapeRegExp } from '../support/text.js';
import { asTexts } from '../support/values.js';
import { projectOf } from './candidates.js';
import { type Command, commandsOf } from './commands.js';
import { isAboutTests, Naming } from './naming.js';

/** The words by which commands call a runner, where those are more than its id. */
const CALLED: Record<string, string[]> = {
  'node-test': ['--test'],
  angular: ['ng', 'karma'],
  nuxt: ['vitest'],
  pytest: ['unittest', 'manage.py'],
  unittest: ['manage.py'],
  minitest: ['rake', 'rails'],
  rspec: ['rake'],
  'test-unit': ['rake'],
  go: ['gotestsum'],
  phpunit: ['pest', 'paratest'],
  maven: ['mvn', 'mvnw'],
  gradle: ['gradlew'],
  dart: ['melos'],
  flutter: ['melos', 'dart'],
};
const CHOOSES_A_CONFIG = /^(-c|--config(uration)?|--project|--selectProjects|--testsuite|--root(Dir)?|--dir)$/;

export const wordsFor = (runner: string): string[] => [runner, ...(CALLED[runner] ?? [])];

export const calls = (words: readonly string[], tools: readonly string[]): string | undefined =>
  tools.find((tool) => words.some((word) => programName(word) === tool || word.startsWith(`${tool}-io/`)));

/** Says which other command of the project answers for a file that has not run. */
export class OtherCommands {
  private readonly commands: Command[];
  private readonly naming: Naming;
  /** For each folder with tests that ran, the words that call their runners. */
  private readonly ran = new Map<string, Set<string>>();

  /** `heard` gives the runner of each file that has results. */
  constructor(
    private readonly top: Project,
    suites: readonly Suite[],
    heard: ReadonlyMap<string, string>,
  ) {
    // The same words in another command, such as the step of a workflow that this run replaces, reach no further.
    const own = new Set(suites.flatMap(({ invocations }) => invocations.flatMap(({ args }) => args)));
    const isNew = (word: string): boolean => word.startsWith('-') || !own.has(word);
    this.commands = top.ownFiles().flatMap((file) => commandsOf(top, file));
    this.naming = new Naming(this.commands.map((command) => ({ ...command, words: command.words.filter(isNew) })));
    for (const [file, runner] of heard)
      for (const folder of ancestors(file)) {
        const words = this.ran.get(folder) ?? new Set();
        for (const word of wordsFor(runner)) words.add(word);
        this.ran.set(folder, words);
      }
  }

  answeringFor(file: string, { tools }: Declared): string | undefined {
    const hasRunIn = (folder: string): boolean => tools.some((tool) => this.ran.get(folder)?.has(tool));
    const project = projectOf(file, this.top);
    // A folder in which other tests ran leads a runner only to the files that are named as it expects.
    const isFound = FRAMEWORKS.some((each) => each.language.isSource(file) && each.isTestFile(file));
    const byPath = this.naming.of(file).find(({ place, command }) => {
      if (place === file || !this.ran.has(place)) return true;
      const folder = this.top.at(command.directory);
      const isTestRun =
        calls(command.words, tools) ||
        isAboutTests({ words: command.words.filter((word) => !folder.has(word) && !word.includes('*')) });
      return isTestRun && (!hasRunIn(place) || (isFound && !isWithin(place, project.directory)));
    })?.command;
    const isUntested = project.directory !== '.' && !hasRunIn(project.directory);
    const names = isUntested ? asTexts([path.posix.basename(project.directory), project.once(manifestOf).name]) : [];
    // Gradle names a module as in `:tax:test`.
    const byName = (command: Command): boolean =>
      command.words.some((word) => names.includes(word) || names.includes(word.split(':')[1] ?? '')) &&
      isAboutTests(command);
    const command =
      byPath ??
      this.throughEntry(file) ??
      this.commands.find((each) => byName(each) || this.callsRunnerOf(each, file, tools, project));
    return command && `${command.label} runs it`;
  }

  /** A command may start one file, which loads the others in its folder or inherits from them. */
  private throughEntry(file: string): Command | undefined {
    const { name: stem, ext } = path.posix.parse(file);
    const mention = new RegExp(`\\b${escapeRegExp(stem)}\\b`);
    const entries = ancestors(path.posix.dirname(file)).slice(0, -1).flatMap(this.startedIn);
    const loadsIt = (entry: string): boolean =>
      entry.endsWith(ext) && (!this.ran.has(path.posix.dirname(entry)) || this.top.says(entry, mention));
    return this.naming.exactly(entries.find(loadsIt) ?? '');
  }

  private readonly startedIn = remembering((directory) => {
    const folder = this.top.at(directory);
    return folder.ownEntries().flatMap((name) => (this.naming.exactly(folder.path(name)) ? folder.path(name) : []));
  });

  /** Whether it calls, with no paths, a runner that has not run there, or one with other settings than ours had. */
  private callsRunnerOf(
    { directory, words }: Command,
    file: string,
    tools: readonly string[],
    project: Project,
  ): boolean {
    const tool = isWithin(directory, file) ? calls(words, tools) : undefined;
    if (!tool || (/^(go|cargo|dotnet|bun|deno|dart|flutter|ng|rake|rails)$/.test(tool) && !isAboutTests({ words })))
      return false;
    if (words.some((word) => CHOOSES_A_CONFIG.test(word)) && this.isOtherConfig(directory, words)) return true;
    const operands = words.slice(words.findIndex((word) => calls([word], [tool])) + 1);
    const hasPaths = operands.some((word) => !/^(test|run|\.|-.*)$/.test(word) && this.top.at(directory).has(word));
    const isItsOwn = calls(scriptOf(project, 'test')?.split(/\s+/) ?? [], [tool]);
    return !hasPaths && !isItsOwn && !this.ran.get(directory)?.has(tool);
  }

  private isOtherConfig(directory: string, words: readonly string[]): boolean {
    const chosen = words[words.findIndex((word) => CHOOSES_A_CONFIG.test(word)) + 1] ?? '';
    return this.top.at(directory).has(chosen) && !scriptOf(this.top.at(directory), 'test')?.includes(chosen);
  }
}
