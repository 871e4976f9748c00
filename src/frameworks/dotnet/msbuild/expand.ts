import path from 'node:path';
import { toPosix } from '../../../support/paths.js';

/** Stands in a value for the part that only MSBuild itself could work out. */
export const UNKNOWN = '\uffff';

export interface Scope {
  property(name: string): string;
  /** Paths are absolute, or relative to the file being read. */
  exists(file: string): boolean;
  /** The nearest folder at or above `folder` that has this file, or nothing. */
  folderAbove(folder: string, name: string): string;
}

const PLATFORMS: Record<string, string> = { windows: 'win32', osx: 'darwin', linux: 'linux' };
const ARGUMENT = /(?<=^|,)(?:(['"`]).*?\1|[^,])*/gs;

/** Where the parenthesis that opens at `start` is closed. */
function closingOf(text: string, start: number): number {
  for (let [at, depth] = [start, 0]; at < text.length; at++) {
    depth += Number(text[at] === '(') - Number(text[at] === ')');
    if (depth === 0) return at;
  }
  return text.length;
}

/** Replaces each expression that starts with `opening`, such as `$(`, by what is made of the text inside it. */
function replaceExpressions(text: string, opening: RegExp, replace: (inner: string) => string): string {
  const start = text.search(opening);
  if (start < 0) return text;
  const end = closingOf(text, start + 1);
  const replaced = text.slice(0, start) + replace(text.slice(start + 2, end));
  return replaced + replaceExpressions(text.slice(end + 1), opening, replace);
}

/** The matches of `part`, to which the quotes, commas and operators inside an expression mean nothing. */
export function partsOf(text: string, part: RegExp): string[] {
  const masked = replaceExpressions(text, /[$@%]\(/, (inner) => '#'.repeat(`$(${inner})`.length));
  return [...masked.matchAll(part)].map((match) => text.slice(match.index, match.index + match[0].length));
}

/** `net48` is .NET Framework 4.8, and `net8.0-windows` is .NET 8. */
export function parseTargetFramework(name: string): { family: string; version: number } {
  const [, prefix = '', digits = ''] = /^([a-z]*)([\d.]*)/.exec(name.toLowerCase()) ?? [];
  if (prefix === 'net' && !digits.includes('.'))
    return { family: '.NETFramework', version: Number(`${digits[0]}.${digits.slice(1)}`) };
  return { family: prefix === 'netstandard' ? '.NETStandard' : '.NETCoreApp', version: Number.parseFloat(digits) };
}

function isCompatible(target: string, candidate: string): boolean {
  const [have, need] = [parseTargetFramework(target), parseTargetFramework(candidate)];
  if (have.family === need.family) return have.version >= need.version;
  return target !== '' && need.family === '.NETStandard' && (have.family === '.NETCoreApp' || need.version <= 2);
}

function callStatic(name: string, args: readonly string[], scope: Scope): string | boolean {
  const [first = '', second = ''] = args;
  if (name === 'isosplatform') return PLATFORMS[first.toLowerCase()] === process.platform;
  if (name === 'isosunixlike') return process.platform !== 'win32';
  if (name === 'istargetframeworkcompatible') return isCompatible(first, second);
  if (name === 'gettargetframeworkidentifier') return first && parseTargetFramework(first).family;
  if (name === 'getdirectorynameoffileabove') return scope.folderAbove(first, second);
  if (name === 'getpathoffileabove') {
    const folder = scope.folderAbove(second || '.', first);
    return folder && `${folder}/${first}`;
  }
  if (name === 'valueordefault') return first || second;
  if (/^isnullor(empty|whitespace)$/.test(name)) return first.trim() === '';
  if (/^(ensuretrailingslash|normalizedirectory)$/.test(name))
    return first && path.posix.join(...args.map(toPosix), '/');
  return /^(combine|normalizepath|getfullpath)$/.test(name) ? path.posix.join(...args.map(toPosix)) : UNKNOWN;
}

function callMethod(name: string, [first = '', second = '']: readonly string[], value: string): string | boolean {
  const [text, other] = /IgnoreCase/.test(second) ? [value.toLowerCase(), first.toLowerCase()] : [value, first];
  if (name === 'contains') return text.includes(other);
  if (name === 'startswith') return text.startsWith(other);
  if (name === 'endswith') return text.endsWith(other);
  if (name === 'equals') return text === other;
  if (name === 'replace') return value.replaceAll(first, second);
  if (name === 'trim' && !first) return value.trim();
  if (name.startsWith('tolower')) return value.toLowerCase();
  return name.startsWith('toupper') ? value.toUpperCase() : UNKNOWN;
}

/** What stands between `$(` and `)`: a property or a static function, and then any methods. */
function propertyValue(text: string, scope: Scope): string {
  const name = /^[\w-]*/.exec(text)?.[0] ?? '';
  let [value, rest] = [name && scope.property(name), text.slice(name.length)];
  while (rest && !value.includes(UNKNOWN)) {
    const [call, type, method = ''] = /^(?:(\[[\w.]+\]::)|\.)(\w+)\s*(?=\()/.exec(rest.toLowerCase()) ?? [];
    if (!call) return UNKNOWN;
    const end = closingOf(rest, call.length);
    const written = partsOf(rest.slice(call.length + 1, end), ARGUMENT);
    const args = written.map((part) => expand(part.trim().replace(/^(['"`])(.*)\1$/s, '$2'), scope));
    if (args.some((given) => given.includes(UNKNOWN))) return UNKNOWN;
    value = String(type ? callStatic(method, args, scope) : callMethod(method, args, value));
    rest = rest.slice(end + 1).trim();
  }
  return value;
}

/** Replaces each `$(…)`. */
export const expand = (text: string, scope: Scope): string =>
  replaceExpressions(text, /\$\(/, (inner) => propertyValue(inner.trim(), scope));
