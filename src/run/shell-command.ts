import { findOnPath } from '../support/paths.js';
import { quote } from '../support/quote.js';

/** How to start a shell line so that a failure anywhere in it, also inside a pipe, fails the whole. */
export function shellCommand(
  line: string,
  env: NodeJS.ProcessEnv,
  platform = process.platform,
): { program: string; args: string[] } {
  if (platform === 'win32') {
    // cmd.exe would stop reading at the first line end.
    const lines = line.split(/\r?\n/).filter((part) => part.trim());
    return { program: env.ComSpec ?? env.COMSPEC ?? 'cmd.exe', args: ['/d', '/s', '/c', `"${lines.join(' && ')}"`] };
  }
  const script = line.replaceAll('\r\n', '\n');
  const bash = findOnPath('bash', env);
  if (!bash) return { program: '/bin/sh', args: ['-ec', script] };
  return { program: bash, args: ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script] };
}

/** The same shell line, reading its standard input from a file. */
export const withInput = (line: string, file: string, platform = process.platform): string =>
  platform === 'win32' ? `(${line}) < ${quote(file, platform)}` : `exec < ${quote(file, platform)}\n${line}`;
