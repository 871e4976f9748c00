import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { type Configuration, isNarrowed, type Options } from '../../model/options.js';
import { configFileIn, readConfigFile } from '../../options/config-file.js';
import { type Identity, identityOf } from '../../options/identity.js';
import type { Layer } from '../../options/layer.js';
import { resolveOptions, usualChoice, workingDirectoryOf } from '../../options/resolve.js';
import { readSessionConfig, SESSION_CONFIG } from '../../options/session-config.js';
import type { JobFacts } from '../../record/schema.js';
import { Changes } from '../../repository/base.js';
import { Checkout } from '../../repository/checkout.js';
import { unusualParents } from '../../repository/tested-commit.js';
import { Shell } from '../../run/shell.js';
import { relativeTo } from '../../support/paths.js';
import type { Host } from './host.js';

/** What the user has asked for, and where. */
export interface Request {
  /** The flags or inputs. */
  given: Layer;
  options: Options;
  /** If a flag or an input chooses among the suites, the choice that the project's own files make. */
  usualChoice?: Partial<Options>;
  configuration: Configuration;
  checkout: Checkout;
  /** The working directory, as a repository path. */
  directory: string;
}

/** What every command starts from. */
export interface Job extends Request, Pick<Identity, 'isLeg' | 'marks'> {
  host: Host;
  identity: JobFacts;
  changes: Changes;
  shell: Shell;
}

export function readRequest(given: Layer, cwd: string): Request {
  const workingDirectory = workingDirectoryOf(given, cwd);
  const checkout = new Checkout(workingDirectory);
  const directory = relativeTo(checkout.root, workingDirectory) ?? '.';
  const session = checkout.read(path.posix.join(directory, SESSION_CONFIG));
  const file = configFileIn(checkout);
  const config = file === undefined ? undefined : readConfigFile(file, checkout.read(file) ?? '');
  // The jobs of a merge have each applied these already.
  const layers =
    given.values.mode?.trim() === 'merge'
      ? []
      : [...(config ? [config.layer] : []), ...(session === undefined ? [] : [readSessionConfig(session)])];
  const configuration = config?.configuration ?? { suites: [], exclude: [], types: [], quarantine: [] };
  const options = { ...resolveOptions(given, layers, workingDirectory), quarantine: configuration.quarantine };
  return { given, options, usualChoice: usualChoice(given, layers), configuration, checkout, directory };
}

export function jobOf(request: Request, host: Host): Job {
  const { options, directory, checkout } = request;
  const { isLeg, marks, ...identity } = identityOf(options, directory, host.step, (text) => host.redactor.redact(text));
  const shard = options.shard && { ...options.shard, shares: [], coverage_gates: [], asked: [], matched: [] };
  return {
    ...request,
    host,
    isLeg,
    marks,
    identity: {
      ...identity,
      parents: unusualParents(checkout, host.step),
      id: randomUUID(),
      narrowed: isNarrowed(options),
      shard,
    },
    changes: new Changes(request, host),
    shell: new Shell(checkout, host, options.shell),
  };
}
