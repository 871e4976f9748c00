/** Splits `Shop.CartTests.Totals(price: 1.5)` into its class and the rest, without being misled by the arguments. */
export function splitDotnetName(name: string, className?: string): { className?: string; title: string } {
  if (className && name.startsWith(`${className}.`)) return { className, title: name.slice(className.length + 1) };
  const qualified = /^[\p{L}\p{N}_.+`]+\.(?=[\p{L}_])/u.exec(name)?.[0];
  if (className || !qualified) return { className, title: name };
  return { className: qualified.slice(0, -1), title: name.slice(qualified.length) };
}

/** A filter reaches a method, with all of its data rows. */
export function dotnetRerun(className: string | undefined, method: string): string[] {
  const escaped = [className, method.replace(/\s*\(.*/s, '')]
    .filter(Boolean)
    .join('.')
    .replace(/[\\()&|=!~]/g, '\\$&');
  const isExact = className !== undefined && !method.includes('(');
  return ['dotnet', 'test', '--filter', `FullyQualifiedName${isExact ? '=' : '~'}${escaped}`];
}
