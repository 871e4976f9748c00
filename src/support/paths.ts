import path from 'node:path';

export const toPosix = (file: string): string => file.replaceAll('\\', '/');

/** `file` as a repository path, or undefined if it lies outside `root`. */
export function relativeTo(root: string, file: string): string | undefined {
  const relative = path.relative(root, file);
  if (path.isAbsolute(relative) || relative === '..' || relative.startsWith(`..${path.sep}`)) return undefined;
  return relative.split(path.sep).join('/') || '.';
}

/** For repository paths: whether `file` is `directory` or lies below it. */
export const isWithin = (directory: string, file: string): boolean =>
  directory === '.' || file === directory || file.startsWith(`${directory}/`);

/** For repository paths: `directory`, then each of its parents up to `.`. */
export function ancestors(directory: string): string[] {
  const parent = path.posix.dirname(directory);
  return parent === directory ? [directory] : [directory, ...ancestors(parent)];
}

export const depthOf = (directory: string): number => (directory === '.' ? 0 : directory.split('/').length);

/** For repository paths: whether it, or a folder above it, has a name that starts with a dot. */
export const isHidden = (file: string): boolean => /(^|\/)\.[^/]/.test(file);

/** Whether either folder is within the other. */
export const overlap = (a: string, b: string): boolean => isWithin(a, b) || isWithin(b, a);
