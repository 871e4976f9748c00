import { closingOf, expand, type Scope, UNKNOWN } from './expand.js';

/** Undefined where only MSBuild itself could tell. */
type Truth = boolean | undefined;

interface Token {
  text: string;
  isValue: boolean;
}

function tokensOf(condition: string, scope: Scope): Token[] {
  const tokens: Token[] = [];
  for (let rest = condition.trim(); rest; ) {
    const operator = /^(?:[=!<>]=|[<>!()]|(?:and|or)\b|(?:exists|hastrailingslash)(?=\s*\())/i.exec(rest)?.[0];
    const isQuoted = rest[0] === "'";
    let end = operator?.length ?? Number(isQuoted);
    for (; !operator && end < rest.length && !(isQuoted ? /'/ : /[\s=!<>()]/).test(rest[end] ?? ''); end++) {
      if (/^[$@%]\(/.test(rest.slice(end, end + 2))) end = closingOf(rest, end + 1);
    }
    const written = rest.slice(Number(isQuoted), end);
    const value = /[@%]\(/.test(written) ? UNKNOWN : written;
    tokens.push({ text: operator ? operator.toLowerCase() : expand(value, scope), isValue: !operator });
    rest = rest.slice(Math.max(1, end + Number(isQuoted))).trim();
  }
  return tokens;
}

const asTruth = (text: string): Truth =>
  /^(true|on|yes)$/i.test(text) ? true : /^(false|off|no)$/i.test(text) ? false : undefined;

function compare(left: string, operator: string, right: string): Truth {
  if ((left + right).includes(UNKNOWN)) return undefined;
  const isEqual = left.toLowerCase() === right.toLowerCase() || (asTruth(left) ?? 0) === (asTruth(right) ?? 1);
  if (operator === '==' || operator === '!=') return isEqual === (operator === '==');
  const order = left.localeCompare(right, 'en', { numeric: true });
  return operator.endsWith('=') && order === 0 ? true : operator.startsWith('<') ? order < 0 : order > 0;
}

/** Evaluates a `Condition` attribute. */
export function holds(condition: string | undefined, scope: Scope): Truth {
  const tokens = tokensOf(condition ?? '', scope);
  const take = (pattern: RegExp): string | undefined =>
    tokens[0] && !tokens[0].isValue && pattern.test(tokens[0].text) ? tokens.shift()?.text : undefined;
  const value = (): string => tokens.shift()?.text ?? UNKNOWN;

  function factor(): Truth {
    if (take(/^!$/)) {
      const inner = factor();
      return inner === undefined ? undefined : !inner;
    }
    const called = take(/^(exists|hastrailingslash)$/);
    if (take(/^\($/)) {
      const inner = called ? apply(called, value()) : either();
      take(/^\)$/);
      return inner;
    }
    const left = value();
    const operator = take(/^([=!<>]=|[<>])$/);
    return operator ? compare(left, operator, value()) : asTruth(left);
  }
  function apply(name: string, text: string): Truth {
    if (text.includes(UNKNOWN)) return undefined;
    return name === 'exists' ? text !== '' && scope.exists(text) : /[\\/]$/.test(text);
  }
  function chain(word: RegExp, part: () => Truth, decisive: boolean): Truth {
    const parts = [part()];
    while (take(word)) parts.push(part());
    return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
  }
  const either = (): Truth => chain(/^or$/, () => chain(/^and$/, factor, false), true);
  return tokens.length === 0 || either();
}
