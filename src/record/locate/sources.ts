import type { Repository } from '../../model/repository.js';
import { linesToShow } from '../../support/secrets.js';
import { detached } from '../../support/text.js';
import { lookup, sole } from './lookup.js';

// All that is not ASCII counts as a letter here, since a pattern with `\p{L}` slows every start.
const DOTNET_TYPE = /\b(?:class|record|module|type|^object)[ \t]+(?:[\w.]+\.)?(?:``(.+?)``|([\w\x80-\uffff]+))/gim;
const GO_FUNCTION = /^func ([^\s(]+)\(/gm;
const GO_MODULE = /^[ \t]*module\s+"?([^\s"]+)/gm;
const JVM_PACKAGE = /^package ([^\s;]+)/gm;
const TEST_AS_FUNCTION = /\b(?:def|func|fn|fun|function|void|Task|Sub) (?=([\w\x80-\uffff]+))/g;
const TEST_AS_STRING =
  /\b(?:it|test|specify|describe|suite|scenario|testWidgets|Run|fun|def)\b[\w.]{0,80}[ (]\s*(?=(['"`])((?:\\.|(?!\1)[^\\]){1,1000})\1)/g;

const LINES_AROUND = 2;

/** What a test of this title is declared as: a string, which the quote tells from a name, or a function. */
function keysOf(title: string): string[] {
  const name = /^[\w\x80-\uffff]+(?=$|[[(]| \(| with data set)/.exec(title)?.[0];
  return name ? [`"${title}`, name] : [`"${title}`];
}

function* keysDeclaredBy(line: string): Generator<string> {
  for (const [, name = ''] of line.matchAll(TEST_AS_FUNCTION)) yield name;
  // Whether a backslash escapes depends on the language and the quote.
  for (const [, , title = ''] of line.matchAll(TEST_AS_STRING))
    yield* [`"${title}`, `"${title.replace(/\\(.)/g, '$1')}`];
}

/** Looks things up in the repository's source files. Of a file, only the answers are kept, and not its text. */
export class Sources {
  readonly withDotnetType = lookup((file) => this.namesIn(file, DOTNET_TYPE));
  readonly withGoFunction = lookup((file) => this.namesIn(file, GO_FUNCTION));
  readonly withGoModule = lookup((file) => this.namesIn(file, GO_MODULE));
  readonly withJvmPackage = lookup((file) => this.namesIn(file, JVM_PACKAGE));
  private readonly withTest = lookup((file) => this.testsIn(file).keys());
  private readonly tests = new Map<string, Map<string, number[]>>();
  private readonly logLines = new Map<string, Set<number>>();
  private shown?: { file: string; lines: string[] };

  constructor(private readonly repository: Repository) {}

  /** The line that declares a test of this title, if exactly one does. */
  declaration(file: string, title: string): number | undefined {
    const tests = this.tests.get(file) ?? this.testsIn(file);
    this.tests.set(file, tests);
    return sole(...keysOf(title).map((key) => tests.get(key) ?? []));
  }

  /** The file that declares a test of this title, if exactly one of these does. */
  fileDeclaring(files: readonly string[], title: string): string | undefined {
    return sole(...keysOf(title).map((key) => this.withTest(files, key)));
  }

  /** A line, which is marked, with those around it. */
  around(file: string, line: number): [label: string, text: string][] {
    if (this.shown?.file !== file) this.shown = { file, lines: linesToShow(this.repository.read(file) ?? '') };
    const first = Math.max(1, line - LINES_AROUND);
    const lines = line > this.shown.lines.length ? [] : this.shown.lines.slice(first - 1, line + LINES_AROUND);
    while (lines.at(-1) === '' && first + lines.length - 1 > line) lines.pop();
    const width = String(line + LINES_AROUND).length;
    return lines.map((text, at) => [
      `${first + at === line ? '>' : ' '} ${String(first + at).padStart(width)} |`,
      text,
    ]);
  }

  /** Go prints `t.Log` just as it prints `t.Error`. */
  onlyLogs(file: string, line: number): boolean {
    if (!file.endsWith('.go')) return false;
    const lines =
      this.logLines.get(file) ??
      new Set(this.linesOf(file).flatMap((text, index) => (/\.Logf?\(/.test(text) ? index + 1 : [])));
    this.logLines.set(file, lines);
    return lines.has(line);
  }

  private linesOf(file: string): string[] {
    return this.repository.read(file)?.split('\n') ?? [];
  }

  private namesIn(file: string, declaration: RegExp): string[] {
    const found = this.repository.read(file)?.matchAll(declaration) ?? [];
    return Array.from(found, ([, name, other = '']) => detached(name ?? other));
  }

  private testsIn(file: string): Map<string, number[]> {
    const tests = new Map<string, number[]>();
    for (const [index, line] of this.linesOf(file).entries())
      for (const key of new Set(keysDeclaredBy(line)))
        if (!tests.get(key)?.push(index + 1)) tests.set(detached(key), [index + 1]);
    return tests;
  }
}
