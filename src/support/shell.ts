import { type Command, type CommandArgument, type PipelineNode, parse, type Statement, type WordPart } from 'unbash';

/** One simple command of a shell line. */
export interface Call {
  words: string[];
  env: Record<string, string>;
  /** The line can succeed without making this call. */
  conditional: boolean;
  /** What keeps its exit code from being the line's: `||`, or in a shell that is not strict, a pipe or a later command. */
  discardedBy?: 'fallback' | 'pipe' | 'sequence';
  /** The folders that `cd` entered before it, in order. */
  entered: string[];
}

type Scope = Pick<Call, 'conditional' | 'entered' | 'discardedBy'>;

/** A `cd` in the one does not move the other. */
const forked = (scope: Scope): Scope => ({ ...scope, entered: [...scope.entered] });

const HOUSEKEEPING =
  /^(rm|rmdir|rimraf|del|cp|cpy|copy|mv|mkdir|mkdirp|touch|chmod|ln|tee|cat|tail|head|ls|echo|printf|kill|pkill|sleep|wait|set|export|git|true|:)$/;

/** Whether a call only tends to files or processes, and so is no check. */
export const isHousekeeping = ([program = '']: readonly string[]): boolean => HOUSEKEEPING.test(program);

const cannotFail = (words: readonly string[]): boolean => isHousekeeping(words) || words.join(' ') === 'exit 0';

const PLAIN_CALL = /^(?!cd |time )[\w./-]+( [\w./:=@-]+)*$/;

const SETS_UP = /^(cd|pushd|popd|export|unset|set|shopt|ulimit|source|\.|Function)$/;

const textOf = (word: CommandArgument): string => (word.type === 'Word' ? word.value : word.text);

/** The simple commands of a shell line, in order. Nothing is expanded or run. */
export function callsOf(line: string): Call[] {
  const scope = { conditional: false, entered: [] };
  // The parser takes a twentieth of a short run to load.
  if (PLAIN_CALL.test(line)) return [{ words: line.split(' '), env: {}, ...scope }];
  return inStatements(parse(line).commands, scope);
}

/** One of the commands that a line runs one after another, for as long as they succeed. */
export interface Part {
  text: string;
  /** It only changes the shell for those after it. */
  setsUp: boolean;
  /** The folder, if it is a `cd` to one that is spelt out. */
  enters?: string;
  /** A shell that is not strict goes on after it, whatever it exits with. */
  isFollowed?: boolean;
}

export function partsOf(line: string): Part[] {
  return parse(line).commands.flatMap(({ command, background, pos, end }, place, all): Part[] => {
    const isChain = command.type === 'AndOr' && command.operators.every((operator) => operator === '&&');
    if (background) return [{ text: `${line.slice(pos, end).replace(/\s*&$/, '')} &`, setsUp: false }];
    return (isChain ? command.commands : [command]).map((node) => {
      const [name, folder = ''] =
        node.type === 'Command' ? [node.name?.value ?? 'export', node.args.map(textOf)[0]] : [node.type];
      const enters = name === 'cd' && /^[\w.][\w./@ -]*$/.test(folder) ? folder : undefined;
      return {
        text: line.slice(node.pos, node.end),
        setsUp: SETS_UP.test(name),
        enters,
        isFollowed: place < all.length - 1,
      };
    });
  });
}

/** Doubles each backslash that a shell would drop, but for one that escapes a quote. */
function withPlainBackslashes(text: string): string {
  return text.replace(/'[^']*'|"(?:\\"[^"]*\\"|[^"])*"|\\['"]?/g, (part) =>
    part.startsWith("'") ? part : part.replace(/\\(?!['"])|\\(?="$)(?<!^\\)/g, '\\\\'),
  );
}

/** Splits text into words as a shell would, or gives undefined if it is more than words. Windows has `\` in its paths. */
export function wordsOf(given: string, platform = process.platform): string[] | undefined {
  const text = platform === 'win32' ? withPlainBackslashes(given) : given;
  const { commands, errors } = parse(`: ${text.replace(/\s*\n\s*/g, ' ')}`);
  const command = commands[0]?.command;
  if (errors?.length || commands.length !== 1 || command?.type !== 'Command' || command.redirects.length)
    return undefined;
  return command.args.map(textOf);
}

function inStatements(statements: readonly Statement[], outer: Scope): Call[] {
  return statements.flatMap(({ command, background }, place) => {
    const isFollowed = place < statements.length - 1 && !background;
    const scope: Scope = { ...outer, discardedBy: outer.discardedBy ?? (isFollowed ? 'sequence' : undefined) };
    if (command.type !== 'AndOr') return inNode(command, scope);
    return command.commands.flatMap((node, index) => {
      const isFallback = command.operators.slice(0, index).includes('||');
      const isGuarded = index > 0 && command.operators.slice(index).includes('||');
      const fallbackAt = command.operators.indexOf('||', index) + 1;
      const fallback = command.commands.slice(fallbackAt).flatMap((each) => inNode(each, forked(scope)));
      const discardedBy =
        fallbackAt > 0 && fallback.every(({ words }) => cannotFail(words)) ? 'fallback' : scope.discardedBy;
      return inNode(node, { ...scope, discardedBy, conditional: scope.conditional || isFallback || isGuarded });
    });
  });
}

function inNode(node: PipelineNode, scope: Scope): Call[] {
  const branch = { ...scope, conditional: true };
  switch (node.type) {
    case 'Command':
      return inCommand(node, scope);
    case 'Pipeline':
      return node.commands.flatMap((part) =>
        inNode(part, part === node.commands.at(-1) ? scope : { ...scope, discardedBy: scope.discardedBy ?? 'pipe' }),
      );
    case 'Redirected':
      return inNode(node.command, scope);
    case 'BraceGroup':
      return inStatements(node.body.commands, scope);
    case 'Subshell':
      return inStatements(node.body.commands, forked(scope));
    case 'If': {
      const bodies = [node.then, ...node.elif.map((other) => other.then), ...(node.else ? [node.else] : [])];
      const branches = bodies.flatMap((body) => body.commands);
      return [...inStatements(node.clause.commands, scope), ...inStatements(branches, branch)];
    }
    case 'For':
    case 'ArithmeticFor':
      return inStatements(node.body.commands, branch);
    case 'While':
      return [...inStatements(node.clause.commands, scope), ...inStatements(node.body.commands, branch)];
    case 'Case':
      return node.items.flatMap((item) => inStatements(item.body.commands, branch));
    default:
      return [];
  }
}

function inSubstitutions(parts: readonly WordPart[], scope: Scope): Call[] {
  return parts.flatMap((part) => {
    if (part.type === 'DoubleQuoted') return inSubstitutions(part.parts, scope);
    return part.type === 'CommandExpansion' ? inStatements(part.script?.commands ?? [], forked(scope)) : [];
  });
}

function inCommand(command: Command, scope: Scope): Call[] {
  const assigned = command.prefix.flatMap((part) =>
    part.type === 'Assignment' && part.value.type === 'Word' ? { name: part.name, word: part.value } : [],
  );
  // Only in a bare assignment does a substitution's exit code count.
  if (!command.name) return assigned.flatMap(({ word }) => inSubstitutions(word.parts ?? [], scope));
  const words = [command.name.value, ...command.args.map(textOf)];
  if (words[0] === 'cd') {
    scope.entered.push(words[1] ?? '.');
    return [];
  }
  return [{ words, env: Object.fromEntries(assigned.map(({ name, word }) => [name, word.value])), ...forked(scope) }];
}

/** Whether any of the calls that no hook hears from may do more than housekeeping. */
export const hasOpaqueStep = ({ work = [] }: { work?: readonly { words: string[] }[] }): boolean =>
  work.some(({ words }) => !isHousekeeping(words));
