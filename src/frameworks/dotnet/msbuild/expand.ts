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

/** Where the parenthesis that opens at `start` is closed. */
export function closingOf(text: string, start: number): number {
  for (let [at, depth] = [start, 0]; at < text.length; at++) {
    depth += Number(text[at] === '(') - Number(text[at] === ')');
    if (depth === 0) return at;
  }
  return text.length;
}

function argumentsOf(text: string, scope: Scope): string[] {
  const parts: string[] = [];
  let [start, quote] = [0, ''];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at] ?? '';
    if (mark === '(' && text[at - 1] === '$') at = closingOf(text, at);
    else if (quote) quote = mark === quote ? '' : quote;
    else if ('\'"`'.includes(mark)) quote = mark;
    else if (mark === ',') {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start)].map((part) => expand(part.trim().replace(/^(['"`])(.*)\1$/s, '$2'), scope));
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

function callStatic(name: string, args: readonly string[], scope: Scope): string | boolean | undefined {
  const [first = '', second = ''] = args;
  switch (name) {
    case 'isosplatform':
      return PLATFORMS[first.toLowerCase()] === process.platform;
    case 'isosunixlike':
      return process.platform !== 'win32';
    case 'istargetframeworkcompatible':
      return isCompatible(first, second);
    case 'gettargetframeworkidentifier':
      return first && parseTargetFramework(first).family;
    case 'getdirectorynameoffileabove':
      return scope.folderAbove(first, second);
    case 'getpathoffileabove': {
      const folder = scope.folderAbove(second || '.', first);
      return folder && `${folder}/${first}`;
    }
    case 'valueordefault':
      return first || second;
    case 'isnullorempty':
    case 'isnullorwhitespace':
      return first.trim() === '';
    case 'ensuretrailingslash':
    case 'normalizedirectory':
      return first && path.posix.join(...args.map(toPosix), '/');
    case 'combine':
    case 'normalizepath':
    case 'getfullpath':
      return path.posix.join(...args.map(toPosix));
    default:
      return undefined;
  }
}

function callMethod(
  value: string,
  name: string,
  [first = '', second = '']: readonly string[],
): string | boolean | undefined {
  const [text, other] = /IgnoreCase/.test(second) ? [value.toLowerCase(), first.toLowerCase()] : [value, first];
  if (name === 'contains') return text.includes(other);
  if (name === 'startswith') return text.startsWith(other);
  if (name === 'endswith') return text.endsWith(other);
  if (name === 'equals') return text === other;
  if (name === 'replace') return value.replaceAll(first, second);
  if (name === 'trim' && !first) return value.trim();
  if (name.startsWith('tolower')) return value.toLowerCase();
  return name.startsWith('toupper') ? value.toUpperCase() : undefined;
}

/** What stands between `$(` and `)`: a property or a static function, and then any methods. */
function propertyValue(text: string, scope: Scope): string {
  const name = /^[\w-]*/.exec(text)?.[0] ?? '';
  let [value, rest] = [name ? scope.property(name) : '', text.slice(name.length)];
  while (rest && !value.includes(UNKNOWN)) {
    const [call, type, method = ''] = /^(?:(\[[\w.]+\]::)|\.)(\w+)\s*(?=\()/.exec(rest) ?? [];
    if (!call) return UNKNOWN;
    const end = closingOf(rest, call.length);
    const args = argumentsOf(rest.slice(call.length + 1, end), scope);
    if (args.some((given) => given.includes(UNKNOWN))) return UNKNOWN;
    value = String(
      (type ? callStatic(method.toLowerCase(), args, scope) : callMethod(value, method.toLowerCase(), args)) ?? UNKNOWN,
    );
    rest = rest.slice(end + 1).trim();
  }
  return value;
}

/** Replaces each `$(…)`. */
export function expand(text: string, scope: Scope): string {
  const start = text.indexOf('$(');
  if (start < 0) return text;
  const end = closingOf(text, start + 1);
  return (
    text.slice(0, start) + propertyValue(text.slice(start + 2, end).trim(), scope) + expand(text.slice(end + 1), scope)
  );
}
