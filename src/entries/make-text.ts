import { DEEPEST, ROOT, UNKNOWN } from './task.js';

// Make's variables and functions. What only a shell can tell is left for the shell to work out.

export type Variables = ReadonlyMap<string, string>;

/** Variables may name each other without end. */
const [LONGEST_TEXT, MOST_STEPS] = [1 << 16, 5000];

/** Where the bracket at `start` is closed, and the commas directly inside it. */
export function bracketAt(text: string, start: number): { end: number; commas: number[] } {
  const [open, close] = text[start] === '{' ? '{}' : '()';
  const commas: number[] = [];
  for (let [at, depth] = [start, 0]; at < text.length; at++) {
    depth += Number(text[at] === open) - Number(text[at] === close);
    if (depth === 0) return { end: at, commas };
    if (depth === 1 && text[at] === ',') commas.push(at);
  }
  return { end: text.length, commas };
}

const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

type Expand = (text: string | undefined, more?: Variables) => string;

function called(name: string, [first, second, ...rest]: string[], expand: Expand): string {
  const all = [first, second, ...rest].filter((part) => part !== undefined).join(',');
  const list = (text: string | undefined): string[] =>
    expand(text).includes('$(') ? [UNKNOWN] : wordsIn(expand(text));
  if (/^(info|warning)$/.test(name)) return '';
  if (name === 'shell') return /^pwd( -[LP])?$/.test(all.trim()) ? ROOT : `$(${expand(all)})`;
  if (/^(abs|real)path$/.test(name))
    return expand(all)
      .trim()
      .replace(new RegExp(String.raw`^(?!${ROOT})(?=[\w.]\S*$)`), `${ROOT}/`);
  if (/^(wildcard|strip|sort)$/.test(name)) return expand(all).trim();
  if (name === 'if') return expand(expand(first).trim() ? second : rest.join(','));
  if (name === 'or') return [first, second, ...rest].map((part) => expand(part).trim()).find(Boolean) ?? '';
  if (name === 'addprefix')
    return list(second)
      .map((word) => expand(first) + word)
      .join(' ');
  if (name === 'addsuffix')
    return list(second)
      .map((word) => word + expand(first))
      .join(' ');
  if (name === 'foreach')
    return list(second)
      .map((word) => expand(rest.join(','), new Map([[expand(first).trim(), word]])))
      .join(' ');
  if (name !== 'call') return UNKNOWN;
  return expand(`$(${first?.trim()})`, new Map([second, ...rest].map((part, at) => [String(at + 1), expand(part)])));
}

export function expanded(text: string, variables: Variables, depth = 0, budget = { steps: MOST_STEPS }): string {
  if (depth > DEEPEST || budget.steps-- < 0) return UNKNOWN;
  const inner: Expand = (part = '', more) =>
    expanded(part, more ? new Map([...variables, ...more]) : variables, depth + 1, budget);
  const settled = (name: string): string => {
    if (variables.has(name)) return inner(variables.get(name));
    return /^\w+$/.test(name) ? (name in process.env ? `\${${name}}` : '') : UNKNOWN;
  };
  let [done, start] = ['', 0];
  for (let at = text.indexOf('$'); at >= 0; at = text.indexOf('$', start)) {
    if (done.length > LONGEST_TEXT) return UNKNOWN;
    done += text.slice(start, at);
    const next = text.charAt(at + 1);
    const { end, commas } = next === '(' || next === '{' ? bracketAt(text, at + 1) : { end: at + 1, commas: [] };
    const [lead = '', name] = /^([a-z-]+)\s+/.exec(text.slice(at + 2, end)) ?? [];
    const cuts = [at + 1 + lead.length, ...commas, end];
    if (end === at + 1) done += next === '$' ? '$' : settled(next);
    else if (!name) done += settled(inner(text.slice(at + 2, end)));
    else
      done += called(
        name,
        cuts.slice(1).map((cut, place) => text.slice((cuts[place] ?? 0) + 1, cut)),
        inner,
      );
    start = end + 1;
  }
  return done + text.slice(start);
}
