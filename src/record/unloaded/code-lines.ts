import type { Node } from '@babel/types';
import { codeOf, QUOTING_AS_IN_C, QUOTING_AS_IN_SCRIPTS } from '../../frameworks/declared.js';
import { nodesIn } from '../../frameworks/javascript/hook/nodes.cjs';
import { parseProgram } from '../../frameworks/javascript/syntax.js';

const onlyDeclares = (node: Node): boolean =>
  ('declare' in node && node.declare === true) ||
  /^(TS(Interface|TypeAlias)Declaration|ImportDeclaration)$/.test(node.type);

function runs(node: Node): boolean {
  if (node.type === 'VariableDeclarator') return Boolean(node.init);
  if (node.type === 'ArrowFunctionExpression') return node.expression;
  if (node.type === 'ExportDefaultDeclaration') return node.declaration.type.endsWith('Expression');
  return /^(?!Block|Empty)\w+Statement$/.test(node.type);
}

/** As Istanbul counts them: the first line of each statement. */
function ofJavaScript(source: string): number[] | undefined {
  const [program] = parseProgram(source) ?? [];
  return program && nodesIn(program, onlyDeclares).flatMap((node) => (runs(node) && node.loc?.start.line) || []);
}

const NO_CODE = /^\s*((import|from|export|package|using|use|part|library|namespace)\b|#|<\?php|(end|else)\W*$|\W*$)/;
/** Without one, a file holds only types and constants, which these languages' tools do not measure. */
const BODY = /\)[^;{}()]{0,200}\{|=>/;

/** The lines that a coverage tool would list, about, had a test loaded the file. */
export function codeLines(file: string, source: string): number[] {
  const parsed = /\.[cm]?[jt]sx?$/.test(file) ? ofJavaScript(source) : undefined;
  if (parsed) return [...new Set(parsed)].sort((a, b) => a - b);
  const isScript = /\.(py|rb)$/.test(file);
  const code = codeOf(source, isScript ? QUOTING_AS_IN_SCRIPTS : QUOTING_AS_IN_C);
  if (!isScript && !BODY.test(code)) return [];
  return code.split('\n').flatMap((text, index) => (NO_CODE.test(text) ? [] : index + 1));
}
