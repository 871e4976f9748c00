import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { relativeTo } from '../support/paths.js';
import { quote, shellLine } from '../support/quote.js';
import type { Launch, RunContext } from './launch.js';
import { STRICT } from './shells/bash.js';
import { inPwsh } from './shells/pwsh.js';

const REMOVAL_MS = 20_000;
/** These describe this machine or this shell, though they name no path. */
const OF_THE_HOST = /^(PATH|HOME|HOSTNAME|USER|LOGNAME|LANG|LANGUAGE|LC_\w+|SHLVL|PWD|OLDPWD|_|DOCKER_\w+)$/;
/** Lists that an image may have entries of its own in, and what separates those. */
const LISTS: Record<string, string> = { PYTHONPATH: ':', PHP_INI_SCAN_DIR: ':', NODE_OPTIONS: ' ', RUBYOPT: ' ' };

/** The variables that make sense inside an image: not those that point at this machine's own folders. */
export function portableEnvironment(env: NodeJS.ProcessEnv, root: string): NodeJS.ProcessEnv {
  const isPortable = ([name, value = '']: [string, string | undefined]): boolean =>
    !OF_THE_HOST.test(name) && (!value.startsWith('/') || relativeTo(root, value) !== undefined);
  return Object.fromEntries(Object.entries(env).filter(isPortable));
}

export const pullCommand = (image: string): string =>
  `${shellLine(['docker', 'image', 'inspect', image])} >/dev/null 2>&1 || ${shellLine(['docker', 'pull', image])}`;

/** The image's `sh` may drop a variable with a name such as `db.host`. So each is also the value of one with a plain name. */
function carriersOf(env: NodeJS.ProcessEnv): Record<string, string> {
  const odd = Object.entries(env).filter(([name]) => !/^[a-z_]\w*$/i.test(name));
  return Object.fromEntries(odd.map(([name, value], at) => [`TEST_RUNNER_CARRIED_${at}`, `${name}=${value}`]));
}

function startScript(
  { env: { PATH: bin, ...hookEnv }, command, shell, directory }: Launch,
  env: NodeJS.ProcessEnv,
): string {
  const assign = ([name, value]: [string, string]): string =>
    `export ${name}=${name in LISTS && !(name in env) ? `"\${${name}:+$${name}${LISTS[name]}}"` : ''}${quote(value)}`;
  const carried = Object.keys(carriersOf(env)).map((name) => `"$${name}"`);
  const exec = ['exec', ...(carried.length > 0 ? ['env', '--', ...carried] : [])].join(' ');
  const line = command.replaceAll('\r\n', '\n');
  return [
    ...(bin ? [`bin=${quote(bin)}`, '. "$bin/../fit-shims.sh"'] : []),
    ...Object.entries(hookEnv).map(assign),
    ...(shell === 'pwsh'
      ? [`${exec} pwsh ${shellLine(inPwsh('pwsh', { line, directory }).args)}`]
      : [
          `command -v bash >/dev/null && ${exec} ${shellLine(['bash', ...STRICT, '-c', line])}`,
          `${exec} sh -ec ${quote(line)}`,
        ]),
    '',
  ].join('\n');
}

/** `--mount` takes a line of CSV. */
const mount = (source: string, target = source, ...more: string[]): string =>
  `--mount=${['type=bind', `source=${source}`, `target=${target}`, ...more].map((field) => (/[",]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field)).join(',')}`;

export interface Contained {
  launch: Launch;
  /** Ending `docker run` does not end its container. */
  remove(): void;
}

/**
 * What starts `inner` in an image. Everything is mounted at the path that it has here, so that hooks, reports
 * and stack traces need no translating. `context.env` is what the suite is to see, and `host` what Docker's client needs.
 */
export function inContainer(
  image: string,
  directory: string,
  inner: Launch,
  context: RunContext,
  host: NodeJS.ProcessEnv,
): Contained {
  const name = `test-runner-${randomUUID()}`;
  const [script, home] = [path.join(inner.directory, 'start.sh'), path.join(inner.directory, 'home')];
  const { root } = context.repository;
  const node = path.join(inner.directory, 'node');
  const carriers = carriersOf(context.env);
  mkdirSync(home);
  writeFileSync(node, '');
  writeFileSync(script, startScript(inner, context.env));
  const words = [
    ...['docker', 'run', '--rm', '--init', `--name=${name}`, '--network=host', '--shm-size=1g'],
    `--user=${process.getuid?.()}:${process.getgid?.()}`,
    mount(root),
    mount(inner.directory),
    ...(relativeTo(root, context.installation) ? [] : [mount(context.installation, context.installation, 'readonly')]),
    // Some hooks need Node, which an image for another language lacks.
    ...(process.platform === 'linux' ? [mount(process.execPath, node, 'readonly')] : []),
    `--workdir=${path.join(root, directory)}`,
    // By name alone, so that no secret stands on a command line.
    ...Object.keys({ ...context.env, ...carriers }).map((variable) => `--env=${variable}`),
    ...[`--env=HOME=${home}`, '--env=TINI_KILL_PROCESS_GROUP=1', '--entrypoint=sh', image, script],
  ];
  return {
    launch: {
      ...inner,
      command: `exec ${shellLine(words)}`,
      shell: undefined,
      env: { PATH: host.PATH ?? '', ...carriers },
    },
    remove: () =>
      void spawnSync('docker', ['rm', '--force', name], { env: host, stdio: 'ignore', timeout: REMOVAL_MS }),
  };
}
