import { wordsOf } from '../support/shell.js';
import { asFields, dig, isFields, tryJson } from '../support/values.js';
import { GATED, type Thresholds } from './coverage.js';
import { GUARDS, type Guard } from './guards.js';
import type { Shard } from './job.js';

/** How the text given for an option becomes its value. */
export interface ValueType<T> {
  /** What is allowed, for error messages and the docs. */
  allowed: string;
  /** The values, where they are a fixed set. */
  choices?: readonly string[];
  isList?: boolean;
  /** Undefined if the text is not allowed. */
  parse(text: string): T | undefined;
}

const unquoted = (value: string): string => /^(["'])([^"']*)\1$/.exec(value)?.[2] ?? value;
const tidy = (value: string): string => unquoted(value.trim()).trim().toLowerCase();
/** A decimal comma is accepted before one or two digits, where it cannot be a thousands separator. */
const DECIMAL = String.raw`\d+(?:\.\d+|,\d\d?(?!\d))?|\.\d+`;
const decimal = (digits: string): number => Number(digits.replace(',', '.'));

export const text = (allowed: string): ValueType<string> => ({ allowed, parse: (value) => value.trim() });

export function choice<const T extends string>(choices: readonly T[], aliases: Record<string, T> = {}): ValueType<T> {
  const spellings = new Map([...choices.map((name): [string, T] => [name, name]), ...Object.entries(aliases)]);
  return {
    allowed: choices.map((name) => `\`${name}\``).join(', '),
    choices,
    parse: (value) => spellings.get(tidy(value).replace(/[_ ]/g, '-')),
  };
}

export const YES_AND_NO = { yes: 'true', on: 'true', 1: 'true', no: 'false', off: 'false', 0: 'false' } as const;
const trueOrFalse = choice(['true', 'false'], YES_AND_NO);

export const flag: ValueType<boolean> = {
  ...trueOrFalse,
  parse(value) {
    const word = trueOrFalse.parse(value);
    return word && word === 'true';
  },
};

export const url: ValueType<string> = {
  allowed: 'an address such as `http://localhost:3000`',
  parse(value) {
    const address = /^https?:\/\//.test(tidy(value)) ? tidy(value) : `http://${tidy(value)}`;
    return URL.canParse(address) ? address : undefined;
  },
};

export const words: ValueType<string[]> = {
  allowed: 'shell words with every quote closed, and no pipe or chain',
  parse: wordsOf,
};

/** One word of a given form. Its value is the pattern's last group, or else all of it. */
const matching = (allowed: string, pattern: RegExp): ValueType<string> => ({
  allowed,
  parse: (value) => pattern.exec(unquoted(value.trim()))?.at(-1),
});

export const image = matching('an image such as `node:24`', /^(?:docker:\/\/)?(\w[\w.:/@[\]-]*)$/);
export const identifier = matching('a name of letters, digits, `_`, `-` and `.`', /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u);
export const ref = matching('a branch, tag or commit', /^[^\s:-][^\s:]*$/);

export const count: ValueType<number> = {
  allowed: 'a whole number from 1',
  parse(value) {
    const digits = tidy(value);
    const number = /^(\d+|\d{1,3}([,_\s]\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, '')) : 0;
    return number >= 1 ? number : undefined;
  },
};

export const countFromZero: ValueType<number> = {
  allowed: 'a whole number',
  parse: (value) => (tidy(value) === '0' ? 0 : count.parse(value)),
};

const UNIT_MS: [RegExp, number][] = [
  [/^(ms|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?|)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
];
/** Timers overflow past 2³¹ ms. */
const LONGEST_MS = 24 * 24 * 3_600_000;

export const duration: ValueType<number> = {
  allowed: 'seconds, or a time such as `90s`, `10m` or `1h`',
  parse(value) {
    let total = 0;
    const part = new RegExp(String.raw`(${DECIMAL})\s*([a-z]+|$)\s*`, 'gy');
    const rest = tidy(value).replace(part, (_, digits: string, unit: string) => {
      total += decimal(digits) * (UNIT_MS.find(([name]) => name.test(unit))?.[1] ?? Number.NaN);
      return '';
    });
    return rest === '' && total >= 1 && total <= LONGEST_MS ? Math.round(total) : undefined;
  },
};

export const thresholds: ValueType<Thresholds> = {
  allowed: 'a percentage of lines such as `80`, or any of `lines=80,branches=70,functions=80,statements=80,patch=90`',
  parse(value) {
    const result: Thresholds = {};
    let valid = true;
    const part = new RegExp(String.raw`(?:([a-z]+)\s*[=:]\s*)?(${DECIMAL})\s*%?(?:[\s,;]+|$)`, 'gy');
    const rest = tidy(value).replace(part, (whole, name: string = 'lines', digits: string) => {
      // 0.8 is meant as 80%, and would let nearly anything pass.
      const isFraction = decimal(digits) > 0 && decimal(digits) < 1 && !whole.includes('%');
      const metric = GATED.find((known) => known === name || known === `${name}s` || known === `${name}es`);
      if (metric && !(metric in result) && decimal(digits) <= 100 && !isFraction) result[metric] = decimal(digits);
      else valid = false;
      return '';
    });
    return valid && rest === '' ? result : undefined;
  },
};

type ListType<T> = ValueType<T[]> & { isList: true };

function list(allowed: string, itemsOf: (line: string) => string[]): ListType<string> {
  const parse = (value: string): string[] => value.split(/[\r\n]+/).flatMap((line) => itemsOf(line.trim()));
  return { allowed, isList: true, parse: (value) => [...new Set(parse(value).filter(Boolean))] };
}

export const lines = list('text, one a line', (line) => [line]);

/** People bring along dashes and quotes when they write a YAML list inside a string. */
const undashed = (line: string): string => line.replace(/^-\s+/, '');
const bareName = (name: string): string => unquoted(name.trim()).replace(/^@/, '');

export const paths = list('paths or globs, one a line', (line) => [unquoted(undashed(line))]);

export const names = list('names, one a line', (line) => undashed(line).split(',').map(bareName));

const guard = choice(GUARDS);
export const guards: ListType<Guard> = {
  allowed: `\`all\`, \`none\`, or any of ${guard.allowed}`,
  isList: true,
  parse(value) {
    const chosen = (names.parse(value.trim().replace(/^\[(.*)\]$/s, '$1')) ?? [])
      .flatMap((name) => name.split(/\s+/))
      .map(tidy);
    if (chosen.every((name) => name === 'none' || flag.parse(name) === false)) return [];
    const known = chosen.flatMap((name) => (name === 'all' || flag.parse(name) ? GUARDS : guard.parse(name)));
    return known.includes(undefined) ? undefined : GUARDS.filter((each) => known.includes(each));
  },
};

const DIAGNOSTICS = ['log', 'crash-dump', 'hang-dump'] as const;
const DUMPS = { crash: 'crash-dump', crashdump: 'crash-dump', hang: 'hang-dump', hangdump: 'hang-dump' } as const;
const diagnostic = choice(DIAGNOSTICS, DUMPS);
export const diagnostics: ListType<(typeof DIAGNOSTICS)[number]> = {
  allowed: `\`true\` for all, \`false\`, or any of ${diagnostic.allowed}`,
  isList: true,
  parse(value) {
    const all = flag.parse(value);
    if (all !== undefined) return all ? [...DIAGNOSTICS] : [];
    const chosen = names.parse(value)?.map(diagnostic.parse);
    return chosen?.every((each) => each !== undefined) ? chosen : undefined;
  },
};

const MOST_SHARDS = 1000;
export const shard: ValueType<Shard> = {
  allowed: 'a number and a total such as `2/4`, counted from 1',
  parse(value) {
    const [index = 0, total = 0] = /^(\d+) *(?:\/|of) *(\d+)$/.exec(tidy(value))?.slice(1).map(Number) ?? [];
    return index >= 1 && index <= total && total <= MOST_SHARDS ? { index, total } : undefined;
  },
};

export const history: ValueType<string | boolean> = {
  allowed: '`false`, or a folder',
  parse: (value) => flag.parse(value) ?? value.trim(),
};

export const needs: ValueType<Record<string, string>> = {
  allowed: 'the JSON of `toJSON(needs)`',
  parse(value) {
    const jobs = tryJson(value);
    const results = Object.entries(asFields(jobs)).map(([id, job]) => [id, dig(job, 'result')]);
    const isSound = isFields(jobs) && results.every(([, result]) => typeof result === 'string');
    return isSound ? Object.fromEntries(results) : undefined;
  },
};
