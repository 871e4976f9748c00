import { detectConfigured } from '../../detect/configured.js';
import type { DetectOptions } from '../../detect/detect.js';
import { dotnet } from '../../frameworks/dotnet/index.js';
import type { ConfiguredSuite, Options } from '../../model/options.js';
import { isNarrowed, mayExcuse, optionsOf } from '../../model/options.js';
import type { Detection, Plan } from '../../model/plan.js';
import { makePlan } from '../../plan/plan.js';
import type { Job } from './job.js';

export function detectOptionsOf(options: Options, directory: string): DetectOptions {
  const { command, project: projects, targetFramework, args } = options;
  const framework = options.framework ?? (projects.length > 0 ? dotnet.id : undefined);
  return {
    directory,
    framework,
    isOnlyInBrowser: options.mode === 'e2e',
    command,
    projects,
    targetFramework,
    args,
    needsOurCommand: isNarrowed(options) || options.noBuild || projects.length > 0,
    isSharded: options.shard !== undefined || options.mode === 'affected',
    isInContainer: options.container !== undefined,
    mayExcuse: mayExcuse(options) || options.expect === 'red',
  };
}

export function detectFor({ options, configuration, checkout, directory }: Job): Detection {
  // The run's `framework` chooses among the listed suites, and does not say what each is.
  const optionsFor = (suite?: ConfiguredSuite): DetectOptions =>
    suite
      ? detectOptionsOf(optionsOf(suite, { ...options, framework: undefined }), suite.directory)
      : detectOptionsOf(options, directory);
  return detectConfigured(checkout, optionsFor, configuration);
}

export function leavesSuitesOut({ suites }: Plan, job: Job): boolean {
  if (!job.usualChoice || job.options.mode !== 'full-suite') return false;
  const options = { ...job.options, ...job.usualChoice, command: job.options.command, args: [] };
  return makePlan(detectFor({ ...job, options }), options, job.checkout).suites.length > suites.length;
}
