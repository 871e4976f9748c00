import type { Project } from '../frameworks/project.js';
import { bracketAt, expanded, type Variables } from './make-text.js';
import { DEEPEST, ROOT } from './task.js';

export interface Rule {
  needs: string[];
  recipe: string[];
  /** Assignments that hold for this target, and for those that it needs. */
  own: string[];
}

const ASSIGNMENT = /^((?:(?:export|override)\s+)*)([^\s:=?+!]+)\s*(:{0,3}|[?+!])=\s*(.*)$/s;

/** Make's variables at one place. Those of the command line cannot be changed. */
export class Scope {
  constructor(
    private readonly given: Variables,
    readonly variables = new Map(given),
    readonly exported = new Set(given.keys()),
  ) {}

  expand = (text: string): string => expanded(text, this.variables);

  copy = (): Scope => new Scope(this.given, new Map(this.variables), new Set(this.exported));

  /** False if the line is no assignment. */
  assign(line: string): boolean {
    const [, marks = '', name, kind, text = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!name) return false;
    if (marks.includes('export')) this.exported.add(name);
    const before = this.variables.get(name);
    if (this.given.has(name) || (kind === '?' && (before !== undefined || name in process.env))) return true;
    const value =
      kind === '!' ? `$(shell ${text})` : kind?.startsWith(':') ? this.expand(text).replaceAll('$', '$$$$') : text;
    this.variables.set(name, kind === '+' && before ? `${before} ${value}` : value);
    return true;
  }
}

function holds(kind: string, text: string, scope: Scope): boolean {
  const {
    end,
    commas: [comma = end],
  } = bracketAt(text, 0);
  const sides = text.startsWith('(') ? [text.slice(1, comma), text.slice(comma + 1, end)] : text.split(/["']\s+["']/);
  const [left, right] = sides.map((side) => scope.expand(side).replace(/["']/g, '').trim());
  const isMet = kind.endsWith('def') ? scope.expand(`$(${text})`) !== '' : left === right;
  return isMet !== kind.startsWith('ifn');
}

/** What the `%` of a pattern stands for in a target that fits it. */
function stemOf(pattern: string, target: string): string | undefined {
  const [start = '', end] = pattern.split('%');
  const fits = end !== undefined && target.startsWith(start) && target.endsWith(end);
  return fits ? target.slice(start.length, target.length - end.length) : undefined;
}

/** The rules and variables of a makefile, with those of the files that it includes. */
export class Makefile {
  readonly rules = new Map<string, Rule>();
  exportsAll = false;

  constructor(
    private readonly project: Project,
    readonly scope: Scope,
  ) {}

  read(file: string, depth = 0): this {
    const lines = (this.project.read(file) ?? '').replace(/[ \t]*\\\r?\n[ \t]*/g, ' ').split(/\r?\n/);
    /** For each open condition: whether its current branch counts, and whether one has. */
    const conditions: { isOn: boolean; wasOn: boolean }[] = [];
    let current: Rule[] = [];
    for (let at = 0; at < lines.length; at++) {
      const raw = lines[at] ?? '';
      const isOn = conditions.every((each) => each.isOn);
      if (raw.startsWith('\t') && current.length > 0) {
        for (const rule of isOn ? current : []) rule.recipe.push(raw.trim());
        continue;
      }
      const line = raw.replace(/(?<!\\)#.*/, '').trim();
      const [, otherwise, kind, test = ''] = /^(else\b\s*)?(?:(ifn?(?:eq|def))\b\s*(.*))?/.exec(line) ?? [];
      const defined = /^(?:export\s+)?define\s+([^\s=:]+)/.exec(line)?.[1];
      if (otherwise || kind) {
        const wasOn = otherwise ? (conditions.pop()?.wasOn ?? false) : false;
        const isMet = !wasOn && (!kind || holds(kind, test, this.scope));
        conditions.push({ isOn: isMet, wasOn: wasOn || isMet });
      } else if (line === 'endif') conditions.pop();
      else if (defined) {
        const start = at + 1;
        while (at < lines.length && lines[at]?.trim() !== 'endef') at++;
        if (isOn) this.scope.assign(`${defined}=${lines.slice(start, at).join('\n')}`);
      } else if (line && isOn) current = this.scope.assign(line) ? [] : this.declare(line, depth);
    }
    return this;
  }

  /** A target with no recipe takes that of the pattern which fits it best, unless it is phony. */
  ruleFor(target: string): Rule | undefined {
    const rule = this.rules.get(target);
    if (rule?.recipe.length || this.rules.get('.PHONY')?.needs.includes(target) || this.project.has(target))
      return rule;
    const fitting = [...this.rules].flatMap(([pattern, { needs, recipe, own }]) => {
      const stem = pattern === '%' ? undefined : stemOf(pattern, target);
      if (!stem || recipe.length === 0) return [];
      const wanted = needs.map((need) => need.replace('%', stem));
      const canBeMade = wanted.every((need) => this.rules.has(need) || this.project.has(need));
      return canBeMade ? { stem, needs: wanted, recipe, own } : [];
    });
    const [best] = fitting.sort((a, b) => a.stem.length - b.stem.length);
    if (!best) return rule;
    return {
      needs: [...best.needs, ...(rule?.needs ?? [])],
      recipe: best.recipe,
      own: [...best.own, ...(rule?.own ?? []), `*=${best.stem}`],
    };
  }

  /** Gives the rules that the next lines of recipe belong to. */
  private declare(line: string, depth: number): Rule[] {
    const [word = '', ...rest] = line.split(/\s+/);
    const names = (text: string): string[] =>
      this.scope
        .expand(text)
        .split(/[\s|]+/)
        .filter(Boolean);
    if (/^[-s]?include$/.test(word) && depth < DEEPEST)
      for (const file of names(rest.join(' '))) this.read(file.replace(ROOT, '.'), depth + 1);
    if (word === 'export') for (const name of rest) this.scope.exported.add(name);
    this.exportsAll ||= line === 'export' || line.startsWith('.EXPORT_ALL_VARIABLES');
    const [, targets, tail = ''] = /^((?:\$\([^)]*\)|[^:])+)::?\s*(.*)/.exec(line) ?? [];
    const [, pattern, listed = tail] = /^([^\s:;=]*%[^\s:;=]*)\s*:(?!=)(.*)/s.exec(tail) ?? [];
    const [needs = '', inline] = listed.split(/;(.*)/s);
    return names(targets ?? '').map((target) => {
      const rule = this.rules.get(target) ?? { needs: [], recipe: [], own: [] };
      this.rules.set(target, rule);
      const stem = pattern && stemOf(pattern, target);
      if (stem) rule.own.push(`*=${stem}`);
      if (ASSIGNMENT.test(tail)) rule.own.push(tail);
      else {
        rule.needs.push(...names(stem ? needs.replaceAll('%', stem) : needs));
        if (inline) rule.recipe.push(inline.trim());
      }
      return rule;
    });
  }
}
