import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { dig, type Fields, isFields } from '../support/values.js';
import { UNKNOWN } from './task.js';

// A workflow's expressions, as far as its own text settles them.

const SETTLED = /^(matrix|env|inputs|runner\.os|github\.(event_name|workspace|action_path))(\.|$)/;
const EXPRESSION = /\$\{\{(.*?)\}\}/gs;
const STATUS = /\b(always|success)\(\)|!\s*cancelled\(\)/g;

/** Undefined if it needs what only a run has, such as a secret or a step's output. */
function evaluate(expression: string, contexts: Fields): data.ExpressionData | undefined {
  const names = expression.replace(/'[^']*'/g, '').match(/(?<![\w.-])[a-z_][\w-]*(\.[\w-]+)+/gi) ?? [];
  const isKnown = (name: string): boolean => {
    const value = dig(contexts, ...name.split('.'));
    return (
      SETTLED.test(name) && !String(value).includes(UNKNOWN) && (value !== undefined || /^(matrix|inputs)/.test(name))
    );
  };
  if (!names.every(isKnown) || (names.some((name) => name.startsWith('matrix')) && !contexts.matrix)) return undefined;
  try {
    const parsed = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), []).parse();
    return new Evaluator(parsed, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate();
  } catch {
    return undefined;
  }
}

export const filledIn = (value: unknown, contexts: Fields): string =>
  String(value ?? '').replace(EXPRESSION, (_, inner) => evaluate(inner, contexts)?.coerceString() ?? UNKNOWN);

/** In a shell line, a variable that an earlier step may have set is left to the shell. */
export const filledLine = (line: unknown, contexts: Fields): string =>
  filledIn(
    String(line).replace(/\$\{\{\s*env\.(\w+)\s*\}\}/g, (whole, name) =>
      dig(contexts, 'env', name) === undefined ? `\${${name}}` : whole,
    ),
    contexts,
  );

/** A part of a workflow with the values of one leg, and its other expressions as they are. */
export function withMatrixValues(value: unknown, contexts: Fields): unknown {
  if (Array.isArray(value)) return value.map((item) => withMatrixValues(item, contexts));
  if (isFields(value))
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withMatrixValues(inner, contexts)]));
  if (typeof value !== 'string') return value;
  return value.replace(
    EXPRESSION,
    (whole, inner) =>
      (/\b(matrix|inputs)\./.test(inner) ? evaluate(inner, contexts)?.coerceString() : undefined) ?? whole,
  );
}

/** Whether an `if` holds. Undefined if that cannot be told. */
export function holds(condition: unknown, contexts: Fields): boolean | undefined {
  const expression = String(condition ?? true)
    .replace(/^\s*\$\{\{|\}\}\s*$/g, '')
    .replace(STATUS, 'true');
  const answer = evaluate(`!!(${expression})`, contexts)?.coerceString();
  return answer === undefined ? undefined : answer === 'true';
}
