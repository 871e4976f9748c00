import { expand, partsOf, type Scope, UNKNOWN } from './expand.js';

/** Undefined where only MSBuild itself could tell. */
type Truth = boolean | undefined;

const TOKEN = /[=!<>]=|[<>!()]|'[^']*'?|(?:and|or)\b|[^\s=!<>()]+/gi;

const asTruth = (text: string): Truth =>
  /^(true|on|yes)$/i.test(text) ? true : /^(false|off|no)$/i.test(text) ? false : undefined;

const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

function compare(left: string, operator: string, right: string): Truth {
  if ((left + right).includes(UNKNOWN)) return undefined;
  const isEqual = left.toLowerCase() === right.toLowerCase() || (asTruth(left) ?? 0) === (asTruth(right) ?? 1);
  if (operator === '==' || operator === '!=') return isEqual === (operator === '==');
  const order = left.localeCompare(right, 'en', { numeric: true });
  return operator.endsWith('=') && order === 0 ? true : operator.startsWith('<') ? order < 0 : order > 0;
}

function call(name: string, text: string, scope: Scope): Truth {
  if (text.includes(UNKNOWN)) return undefined;
  return /exists/i.test(name) ? text !== '' && scope.exists(text) : /[\\/]$/.test(text);
}

/** Evaluates a `Condition` attribute. */
export function holds(condition: string | undefined, scope: Scope): Truth {
  const tokens = partsOf(condition ?? '', TOKEN);
  const take = (pattern: RegExp): string | undefined => (pattern.test(tokens[0] ?? '') ? tokens.shift() : undefined);
  const value = (token = tokens.shift()): string =>
    !token || /[@%]\(/.test(token) ? UNKNOWN : expand(token.replace(/^'|'$/g, ''), scope);

  function factor(): Truth {
    if (take(/^!$/)) return not(factor());
    const called = take(/^(exists|hastrailingslash)$/i);
    if (take(/^\($/)) {
      const inner = called ? call(called, value(), scope) : either();
      take(/^\)$/);
      return inner;
    }
    const [left, operator] = [value(), take(/^([=!<>]=|[<>])$/)];
    return operator ? compare(left, operator, value()) : asTruth(left);
  }
  function chain(word: RegExp, part: () => Truth, decisive: boolean): Truth {
    const parts = [part()];
    while (take(word)) parts.push(part());
    return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
  }
  const either = (): Truth => chain(/^or$/i, () => chain(/^and$/i, factor, false), true);
  return tokens.length === 0 || either();
}
