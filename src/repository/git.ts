import { spawnSync } from 'node:child_process';

interface GitOptions {
  evenOnFailure?: boolean;
  timeout?: number;
  input?: string;
  env?: NodeJS.ProcessEnv;
}

/** Git's standard output, or undefined if git is absent or refuses. */
export function git(
  cwd: string,
  args: readonly string[],
  { evenOnFailure = false, timeout, input, env }: GitOptions = {},
): string | undefined {
  // A job in a container often runs as another user than the one who owns the checkout.
  const trust = process.env.GITHUB_ACTIONS === 'true' ? ['-c', 'safe.directory=*'] : [];
  const { status, stdout } = spawnSync('git', [...trust, '--no-optional-locks', ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 29,
    input,
    stdio: [input ? 'pipe' : 'ignore', 'pipe', 'ignore'],
    windowsHide: true,
    ...(env && { env: { ...process.env, ...env } }),
    // A call with a time limit uses the network, and must not wait for a password.
    ...(timeout && { timeout, env: { ...process.env, GIT_TERMINAL_PROMPT: '0' } }),
  });
  return status === 0 || (evenOnFailure && stdout) ? stdout : undefined;
}

export const entriesOf = (output: string | undefined): string[] => (output ?? '').split('\0').filter(Boolean);

export interface GitFacts {
  root: string;
  excludeFile: string;
  commit?: string;
  branch?: string;
}

export function gitFacts(cwd: string): GitFacts | undefined {
  // Before the first commit this fails at HEAD, after it has printed the two paths.
  const args = ['rev-parse', '--show-toplevel', '--git-path', 'info/exclude', 'HEAD', '--symbolic-full-name', 'HEAD'];
  const [root, excludeFile, commit = '', ref = ''] = git(cwd, args, { evenOnFailure: true })?.split('\n') ?? [];
  if (!root || !excludeFile) return undefined;
  const isBorn = /^[0-9a-f]{40,}$/.test(commit);
  const branch = isBorn ? /^refs\/heads\/(.+)/.exec(ref)?.[1] : git(cwd, ['branch', '--show-current'])?.trim();
  return { root, excludeFile, commit: isBorn ? commit : undefined, branch };
}
