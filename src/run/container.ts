import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { relativeTo } from '../support/paths.js';
import { quote, shellLine } from '../support/quote.js';
import type { Launch, RunContext } from './launch.js';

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

function startScript({ env: { PATH: bin, ...hookEnv }, command }: Launch, env: NodeJS.ProcessEnv): string {
  const assign = ([name, value]: [string, string]): string =>
    `export ${name}=${name in LISTS && !(name in env) ? `"\${${name}:+$${name}${LISTS[name]}}"` : ''}${quote(value)}`;
  const line = quote(command.replaceAll('\r\n', '\n'));
  return [
    ...(bin ? [`bin=${quote(bin)}`, '. "$bin/../fit-shims.sh"'] : []),
    ...Object.entries(hookEnv).map(assign),
    `command -v bash >/dev/null && exec bash --noprofile --norc -eo pipefail -c ${line}`,
    `exec sh -ec ${line}\n`,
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
    ...Object.keys(context.env).map((variable) => `--env=${variable}`),
    ...[`--env=HOME=${home}`, '--env=TINI_KILL_PROCESS_GROUP=1', '--entrypoint=sh', image, script],
  ];
  return {
    launch: { ...inner, command: `exec ${shellLine(words)}`, env: { PATH: host.PATH ?? '' } },
    remove: () =>
      void spawnSync('docker', ['rm', '--force', name], { env: host, stdio: 'ignore', timeout: REMOVAL_MS }),
  };
}
