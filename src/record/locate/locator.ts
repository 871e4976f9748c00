import path from 'node:path';
import type { TestRecord } from '../../model/records.js';
import { indexBy } from '../../support/collections.js';
import { isWithin } from '../../support/paths.js';
import { detached } from '../../support/text.js';
import { type Frame, framesOf } from './frames.js';
import { comparable, isAbsolute, type PathResolver, tidyPath } from './paths.js';
import { Sources } from './sources.js';

export interface Place {
  file?: string;
  line?: number;
}

const TEST_LIKE =
  /(^|[/._-])(tests?|specs?|cy|e2e)([/._-]|$)|[a-z\d](Tests?|Specs?|IT)\.\w+$|\/Test[A-Z][^/]*$|\.feature$/;
/** Languages whose files are named after their classes or modules. */
const CLASS_FILE = /([^/]+)\.(?:java|kt|scala|groovy|py|php|rb|cs|fs|vb|swift)$/i;
const NAMESPACE_IS_NOT_FOLDER = /\.(kt|php|cs|fs|vb|swift)$/;
const MOST_REMEMBERED = 50_000;

const isDotnetSource = (file: string): boolean => /\.(cs|fs|vb)$/.test(file);

/** Places failures in the repository: at the innermost frame in the test's own file, else at its declared line. */
export class Locator {
  private readonly sources: Sources;
  private readonly classFiles = new Map<string, string | undefined>();
  private byClass?: Map<string, string[]>;
  private lastClass?: { className: string; bases: readonly string[]; file?: string };
  private readonly dotnetTypes = new Map<string, Map<string, string[]>>();
  private readonly goTests = new Map<string, Map<string, string>>();

  constructor(private readonly paths: PathResolver) {
    this.sources = new Sources(paths.repository);
  }

  /** The file that holds the test, as far as its record tells without a stack trace. */
  ownFile({ file, className, goPackage, titles }: TestRecord, bases: readonly string[]): string | undefined {
    const stated = file && this.paths.resolve(file, bases);
    if (stated || !className) return stated || undefined;
    const goFunction = (goPackage ? titles[0] : titles.at(-1)) ?? '';
    return (
      this.goTestFile(goPackage ?? className, goFunction) ?? (goPackage ? undefined : this.classFile(className, bases))
    );
  }

  /** The .NET source files below the likeliest base that declare a type of this name. Any file may, and several. */
  filesDeclaring(className: string, [base = '.']: readonly string[]): string[] {
    let types = this.dotnetTypes.get(base);
    if (!types) {
      types = new Map();
      this.dotnetTypes.set(base, types);
      for (const file of this.paths.repository.files().filter((each) => isDotnetSource(each) && isWithin(base, each)))
        for (const name of this.sources.typesIn(file)) types.set(name, [...(types.get(name) ?? []), file]);
    }
    return (
      types.get(
        className
          .replace(/[+`(<].*/s, '')
          .split('.')
          .at(-1) ?? '',
      ) ?? []
    );
  }

  place(record: TestRecord, bases: readonly string[]): Place {
    const { stack = '', message = '', output = '' } = record.error ?? {};
    const traces = [stack, message, output].filter(Boolean);
    const own = this.ownFile(record, bases) ?? (record.unfinished ? this.fileWithMethod(record, bases) : undefined);
    const file = own ?? traces.map((trace) => this.fileFromFrames(trace, record.className, bases)).find(Boolean);
    if (!file) return {};
    for (const trace of traces) {
      for (const frame of framesOf(trace))
        if (this.isIn(frame, file, bases) && !this.onlyLogs(file, frame.line)) return { file, line: frame.line };
    }
    return { file, line: (own && record.line) || this.declaredLine(file, record) };
  }

  /** Whether what a test has printed comes from any line but one that only logs. */
  showsFailure(record: TestRecord, bases: readonly string[]): boolean {
    const folder = path.posix.dirname(this.ownFile(record, bases) ?? '.');
    return [...framesOf(record.error?.stack ?? '')].some(({ paths: [written = ''], line }) => {
      // Go gives a file's name without its folder.
      const named = this.paths.named(path.posix.basename(written));
      const file = named.find((each) => path.posix.dirname(each) === folder) ?? (named[1] ? undefined : named[0]);
      return !file || !this.onlyLogs(file, line);
    });
  }

  /** Places an error that belongs to no test: where it says, or at the first place in the repository that its text names. */
  placeError({ file: stated, line }: Place, text: string, bases: readonly string[]): Place {
    const file = stated && this.paths.resolve(stated, bases);
    if (file && line) return { file, line };
    let elsewhere: Place | undefined;
    for (const frame of framesOf(text)) {
      if (file && this.isIn(frame, file, bases)) return { file, line: frame.line };
      const other = elsewhere ? undefined : this.resolveFrame(frame, bases);
      if (other) elsewhere = { file: other, line: frame.line };
    }
    return elsewhere ?? { file: file || undefined };
  }

  /** VSTest may know no more of a test that hangs than its method's name. */
  private fileWithMethod(
    { titles: [method = '', more] }: TestRecord,
    [base = '.']: readonly string[],
  ): string | undefined {
    const sources = more
      ? []
      : this.paths.repository.files().filter((file) => isDotnetSource(file) && isWithin(base, file));
    const [only, second] = sources.filter((file) => this.sources.declaration(file, method));
    return second ? undefined : only;
  }

  private declaredLine(file: string, { titles, goPackage }: TestRecord): number | undefined {
    const last = titles.at(-1) ?? '';
    const candidates = goPackage ? [titles[0] ?? ''] : new Set([last, last.split(/ [›>] |::|\//).at(-1) ?? '']);
    return [...candidates].map((title) => (title ? this.sources.declaration(file, title) : undefined)).find(Boolean);
  }

  /** Go prints `t.Log` just as it prints `t.Error`. */
  private onlyLogs(file: string, line: number): boolean {
    return file.endsWith('.go') && /\.Logf?\(/.test(this.sources.lines(file)[line - 1] ?? '');
  }

  private isIn(frame: Frame, file: string, bases: readonly string[]): boolean {
    const name = path.posix.basename(file).toLowerCase();
    return frame.paths.some((written) => {
      const tidy = tidyPath(written);
      if (!tidy.normalize('NFC').toLowerCase().endsWith(name.normalize('NFC'))) return false;
      return (!isAbsolute(tidy) && `/${file}`.endsWith(`/${tidy}`)) || this.resolveFrame(frame, bases) === file;
    });
  }

  private resolveFrame({ paths, jvmPackage }: Frame, bases: readonly string[]): string | undefined {
    for (const written of paths) {
      const file = this.paths.resolve(written, bases);
      if (file) return file;
    }
    if (!jvmPackage) return undefined;
    const declaresPackage = (file: string): boolean =>
      this.sources.lines(file).some((line) => line.replace(/[;\s]+$/, '') === `package ${jvmPackage}`);
    return this.paths.nearest(this.paths.named(path.posix.basename(paths[0] ?? '')).filter(declaresPackage), bases);
  }

  /** With no file stated: that of the test's class, else the outermost that looks like a test, else the outermost. */
  private fileFromFrames(trace: string, className: string | undefined, bases: readonly string[]): string | undefined {
    const found = [...framesOf(trace)].flatMap((frame) => {
      const file = this.resolveFrame(frame, bases);
      return file ? { file, text: frame.text } : [];
    });
    const ofClass = className?.includes('.') ? found.findLast(({ text }) => text.includes(`${className}.`)) : undefined;
    return (
      ofClass ??
      found.findLast(({ file }) => TEST_LIKE.test(path.posix.basename(file))) ??
      found.findLast(({ file }) => TEST_LIKE.test(file)) ??
      found.at(-1)
    )?.file;
  }

  private goTestFile(importPath: string, name: string): string | undefined {
    const folder = /^(Test|Example|Fuzz|Benchmark)/.test(name) ? this.paths.goPath(importPath) : undefined;
    if (folder === undefined) return undefined;
    if (!this.goTests.has(folder)) {
      const files = this.paths.repository
        .files()
        .filter((file) => file.endsWith('_test.go') && path.posix.dirname(file) === folder);
      const declared = (file: string): [string, string][] =>
        this.sources.lines(file).map((line) => [/^func ([^\s(]+)\(/.exec(line)?.[1] ?? '', file]);
      this.goTests.set(folder, new Map(files.flatMap(declared)));
    }
    return this.goTests.get(folder)?.get(name.split('/')[0] ?? '');
  }

  private classFile(className: string, bases: readonly string[]): string | undefined {
    // Tests come class by class, and this is asked for each.
    if (className === this.lastClass?.className && bases === this.lastClass.bases) return this.lastClass.file;
    const key = `${bases[0]}\0${className}`;
    if (!this.classFiles.has(key)) {
      if (this.classFiles.size >= MOST_REMEMBERED) this.classFiles.clear();
      const mayBePath = /[\\/]/.test(className) || this.paths.named(className.trim()).length > 0;
      const file = mayBePath ? this.paths.resolve(className, bases) : undefined;
      this.classFiles.set(detached(key), file ?? this.searchClass(className, bases));
    }
    this.lastClass = { className, bases, file: this.classFiles.get(key) };
    return this.lastClass.file;
  }

  /** The files that are named after a class or module, in any letter case. */
  private filesOfClass(name: string): readonly string[] {
    this.byClass ??= indexBy(this.paths.repository.files(), (file) => comparable(CLASS_FILE.exec(file)?.[1] ?? ''));
    return (name && this.byClass.get(comparable(name))) || [];
  }

  /** `tests.beds.test_rows.TestRows` may be a class in a module, and `a.b.CartTest$Inner` one in another class. */
  private searchClass(className: string, bases: readonly string[]): string | undefined {
    const parts = className.replace(/[$+].*/, '').split(/[.\\]/);
    for (let count = parts.length; count >= Math.max(1, parts.length - 2); count--) {
      const named = this.filesOfClass(parts[count - 1] ?? '');
      if (named.length === 0) continue;
      const stem = parts.slice(0, count).join('/');
      const tests = named.filter((file) => TEST_LIKE.test(file) && (count === parts.length || file.endsWith('.py')));
      const byFolder = tests.filter((file) => `/${file}`.replace(/\.\w+$/, '').endsWith(`/${stem}`));
      const candidates = byFolder.length > 0 ? byFolder : tests.filter((file) => NAMESPACE_IS_NOT_FOLDER.test(file));
      if (candidates.length > 0) return this.paths.nearest(candidates, bases);
    }
    const [only, second] = this.filesDeclaring(className, bases);
    return second ? undefined : only;
  }
}
