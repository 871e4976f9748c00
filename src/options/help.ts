import { CLI_OPTIONS, COMMANDS, OUTPUT_FLAGS } from './flags.js';

const INDENT = 24;
const WRAP = /\S.{0,73}(?=\s|$)|\S+/g;

function entry(term: string, text: string): string {
  const lines = text.replaceAll('`', '').match(WRAP) ?? [];
  return `  ${term}`.padEnd(INDENT) + lines.join(`\n${' '.repeat(INDENT)}`);
}

export function helpText(): string {
  const options = CLI_OPTIONS.map(({ name, description, type, default: fallback }) => {
    const allowed = type.isList ? 'May be repeated.' : `Takes ${type.allowed}.`;
    return entry(`--${name}`, `${description} ${allowed}${fallback ? ` Default: ${fallback}` : ''}`);
  });
  return [
    'Usage: test-runner [command] [options]',
    '',
    'Commands:',
    ...Object.entries(COMMANDS).map(([name, [operands, description]]) => entry(`${name} ${operands}`, description)),
    '',
    'Options:',
    ...options,
    ...Object.entries(OUTPUT_FLAGS).map(([name, description]) => entry(`--${name}`, description)),
    '',
    'Exit codes: 0 for PASS or NOT_CONFIGURED, 1 for FAIL, 2 for a usage error.',
  ].join('\n');
}
