import type { Repository } from '../../model/repository.js';
import { escapeRegExp } from '../../support/text.js';

const MOST_KEPT = 200;

/** Looks things up in the repository's source files. */
export class Sources {
  private readonly kept = new Map<string, string[]>();

  constructor(private readonly repository: Repository) {}

  lines(file: string): string[] {
    if (this.kept.size >= MOST_KEPT && !this.kept.has(file)) this.kept.clear();
    const lines = this.kept.get(file) ?? this.repository.read(file)?.split('\n') ?? [];
    this.kept.set(file, lines);
    return lines;
  }

  /** The names of the classes and modules that a .NET source file declares. */
  typesIn(file: string): Set<string> {
    const declarations = this.repository
      .read(file)
      ?.matchAll(/\b(?:class|record|module|type)[ \t]+(?:[\w.]+\.)?(?:``(.+?)``|([\p{L}\p{N}_]+))/giu);
    return new Set([...(declarations ?? [])].map(([, quoted, name = '']) => quoted ?? name));
  }

  /** The line that declares a test of this title, as a function or by a string, if exactly one does. */
  declaration(file: string, title: string): number | undefined {
    const name = /^[\p{L}\p{N}_]+(?=$|[[(]| \(| with data set)/u.exec(title)?.[0];
    const asString = `['"\`]${escapeRegExp(title)}['"\`]`;
    const byString = new RegExp(
      `\\b(it|test|specify|describe|suite|scenario|testWidgets|Run|fun|def)\\b[\\w.]*[ (]\\s*${asString}`,
    );
    const asFunction = name && new RegExp(`\\b(def|func|fn|fun|function|void|Task|Sub) ${name}\\b`);
    const fits = (text: string): boolean =>
      text.includes(name ?? title) && (byString.test(text) || (asFunction ? asFunction.test(text) : false));
    const lines = this.lines(file);
    const first = lines.findIndex(fits);
    return first >= 0 && lines.findLastIndex(fits) === first ? first + 1 : undefined;
  }
}
