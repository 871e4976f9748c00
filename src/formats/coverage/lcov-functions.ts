import { indexBy } from '../../support/collections.js';
import { checkMeasured } from '../limits.js';
import type { Measurements } from './draft.js';

/** Rust's two ways to mangle a name, which differs for each build of a function. */
const OF_ONE_BUILD = /^_+R[A-Z]|17h[\da-f]{16}E$/;

/** The functions of one LCOV record. A name does not tell them apart: two may share one, and one may have several. */
export class LcovFunctions {
  private readonly declared: { line: string; name: string }[] = [];
  private readonly calls = new Map<string, boolean[]>();
  private count = 0;
  private found?: number;
  private hit = 0;

  read(kind: string, value: string): void {
    checkMeasured(0, ++this.count / 2);
    const [first = '', ...rest] = value.split(',');
    if (kind === 'FN') this.declared.push({ line: first, name: rest.join().replace(/^\d+,/, '') });
    else if (kind === 'FNDA') this.call(rest.join(), first);
    // From lcov 2.2, the names of one function share an index.
    else if (kind === 'FNL') this.declared.push({ line: rest[0] ?? '', name: `#${first}` });
    else if (kind === 'FNA') this.call(`#${first}`, rest[0]);
    else if (kind === 'FNF') this.found = Number(first);
    else if (kind === 'FNH') this.hit = Number(first);
  }

  addTo(file: Measurements): void {
    const { declared, calls, found } = this;
    const byName = indexBy(declared, ({ name }) => name);
    const called = new Set(
      [...byName].flatMap(([name, all]) => {
        const hits = calls.get(name) ?? [];
        return all.filter((_, turn) => (hits.length === all.length ? hits[turn] : hits.includes(true)));
      }),
    );
    for (const [name, hits] of calls) if (!byName.has(name)) file.function(name, hits.includes(true));

    // LLVM lists each build and each instance of a function, and counts them as one.
    const lines = indexBy(declared, ({ line }) => line);
    const isByLine =
      found === undefined
        ? declared.every(({ name }) => OF_ONE_BUILD.test(name))
        : found >= lines.size && found < declared.length;
    let calledLines = 0;
    for (const [line, all] of lines) {
      const apart = found === declared.length ? all.map((each) => [each]) : indexBy(all, ({ name }) => name).values();
      for (const [turn, same] of [...(isByLine ? [all] : apart)].entries())
        file.function(
          `${line}#${turn}`,
          same.some((each) => called.has(each)),
        );
      calledLines += Number(all.some((each) => called.has(each)));
    }
    // Only the totals tell of a closure on the line of its function.
    for (let turn = 0; isByLine && turn < (found ?? 0) - lines.size; turn++)
      file.function(`+${turn}`, turn < this.hit - calledLines);
  }

  private call(name: string, hits: string | undefined): void {
    if (!this.calls.get(name)?.push(Number(hits) > 0)) this.calls.set(name, [Number(hits) > 0]);
  }
}
