import path from 'node:path';
import type { Framework, Placed } from '../../frameworks/framework.js';
import { frameworkNamed } from '../../frameworks/index.js';
import { Project } from '../../frameworks/project.js';
import type { Invocation } from '../../model/plan.js';
import type { ReportedTest } from '../../model/reported-test.js';
import type { Repository } from '../../model/repository.js';
import { ancestors, isWithin } from '../../support/paths.js';
import { quote, shellLine } from '../../support/quote.js';
import type { Source } from '../source.js';

/** Writes, for a failed test, the shell line that reruns it alone from the repository's root. */
export class Reproducer {
  private readonly projects = new Map<string, Project>();

  /** `invocations` gives the calls of runners that the repository is known to make. */
  constructor(
    private readonly repository: Repository,
    private readonly invocations: () => readonly Invocation[],
  ) {}

  lineFor(reported: ReportedTest, file: string | undefined, source: Source): string | undefined {
    if (reported.rerun && !source.runner) return shellLine(reported.rerun);
    const runner = source.runner ?? reported.runner;
    return this.lineOf(this.invocationOf(runner, file, source), ({ reruns }, project, args) =>
      reruns?.command({ ...reported, runner }, file && path.posix.relative(project.directory, file), project, args),
    );
  }

  /** The line that runs one test and then another, as they ran with this seed. */
  lineForPair(
    [first, second]: readonly [Placed, Placed],
    seed: number | undefined,
    runner: string,
    calls: Source['calls'],
  ): string | undefined {
    return this.lineOf(this.invocationOf(runner, second.file, { bases: [], calls }), ({ shuffles }, project, args) => {
      const inProject = (test: Placed): Placed => ({
        ...test,
        file: path.posix.relative(project.directory, test.file),
      });
      return shuffles?.command?.([inProject(first), inProject(second)], seed, project, args);
    });
  }

  private lineOf(
    invocation: Invocation | undefined,
    wordsOf: (framework: Framework, project: Project, args: string[]) => string[] | undefined,
  ): string | undefined {
    const framework = frameworkNamed(invocation?.framework);
    if (!invocation || !framework) return undefined;
    const { directory, args, env } = invocation;
    const project = this.projects.get(directory) ?? new Project(this.repository, directory);
    this.projects.set(directory, project);
    const words = wordsOf(framework, project, args);
    if (!words) return undefined;
    const assign = ([name, value]: [string, string]): string =>
      `${name}=${value.includes('$') ? `"${value.replace(/["\\`]/g, '\\$&')}"` : quote(value)}`;
    return [
      ...(directory === '.' ? [] : [`cd ${quote(directory)} &&`]),
      ...Object.entries(env).map(assign),
      shellLine(words),
    ].join(' ');
  }

  private invocationOf(runner: string | undefined, file: string | undefined, source: Source): Invocation | undefined {
    const ranIn = source.runner ? source.bases[0] : undefined;
    if (runner === undefined && file === undefined) return undefined;
    const fits = ({ framework, directory }: Invocation): boolean => {
      if (runner !== undefined && framework !== runner) return false;
      if (ranIn !== undefined) return directory === ranIn;
      return (
        file !== undefined && isWithin(directory, file) && (frameworkNamed(framework)?.language.isSource(file) ?? false)
      );
    };
    const own = source.calls?.filter(fits) ?? [];
    const fitting = (own.length > 0 ? own : this.invocations().filter(fits)).sort(
      (a, b) => b.directory.length - a.directory.length,
    );
    // Of two calls of one runner, the one that names the test's folder.
    const names = ({ directory, args }: Invocation): boolean =>
      args.some(
        (word) =>
          file !== undefined &&
          ancestors(file)
            .slice(0, -1)
            .includes(path.posix.join(directory, word.replace(/\/?[*].*|\/$/, ''))),
      );
    const known = fitting.find(names) ?? fitting[0];
    return (
      known ??
      (runner ? { framework: runner, directory: ranIn ?? '.', args: [], env: {}, conditional: false } : undefined)
    );
  }
}
