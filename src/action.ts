import { existsSync } from 'node:fs';
import path from 'node:path';
import { agree } from './github/agreement.js';
import { temporaryFolder, uploadUnderFreeName } from './github/artifact.js';
import { CACHE_WORKER, cacheStore, workOnCache } from './github/cache.js';
import { artifactName, runUrl, sourceUrl, stepEnvironment } from './github/context.js';
import { readEvent } from './github/event.js';
import type { Posted } from './github/post.js';
import { earlierResult, fetchResults } from './github/results.js';
import * as step from './github/step.js';
import type { Fixes } from './model/fix.js';
import type { TestEntry } from './model/job.js';
import type { Options } from './model/options.js';
import { error, type Problem, problemOf, warning } from './model/problem.js';
import type { RunResult } from './model/result.js';
import { OUTPUT_FILES } from './model/stored.js';
import { readInputs } from './options/inputs.js';
import { proposeFixes } from './pipeline/fix.js';
import { cancellation, type Host, installationFolder } from './pipeline/host.js';
import { openJob } from './pipeline/prepare.js';
import { failedResult, type Outcome, runJob } from './pipeline/run.js';
import { writeAtomically } from './publish/files.js';
import { Log, writeSynchronously } from './publish/log.js';
import { redactProblem, redactResult } from './publish/redact.js';
import { selectAnnotations } from './render/annotations.js';
import { fixOffer, wholePatch } from './render/fixes.js';
import { renderTerminal } from './render/terminal.js';
import { Redactor } from './support/redactor.js';
import { firstLine, messageOf } from './support/text.js';

const { env } = process;
const redactor = Redactor.fromEnvironment(env);
const event = readEvent(env);
const log = new Log(process.stdout, redactor, true);
const cancelled = cancellation();

const nameFor = (options: Options): string => redactor.redact(artifactName(env, options)).replaceAll('*', '');

function hostFor(options: Options): Host {
  const withoutTimings = (cause: unknown): undefined =>
    void log.show([`The shards are split by size, since they could not share their timings: ${messageOf(cause)}`]);
  return {
    installation: installationFolder(),
    env: stepEnvironment(env),
    redactor,
    log,
    cancelled,
    step: event.step,
    cache: cacheStore(env),
    agree: (name, propose) =>
      (options.artifact ? agree(name, propose) : Promise.reject('`artifact` is false')).catch(withoutTimings),
    fetchResults: (folder) => fetchResults(folder, options, event, env),
    compare: (base, head = event.step.sha) =>
      import('./github/compare.js')
        .then(({ compare }) => compare(base, head, options.githubToken ?? '', event, cancelled))
        .catch(() => undefined),
    earlierResult: async () =>
      event.step.attempt > 1 && options.artifact ? earlierResult(nameFor(options)).catch(() => undefined) : undefined,
    sourceUrl: (commit) => sourceUrl(env, commit),
  };
}

async function run(): Promise<Outcome & { options?: Options; fix?(): Promise<Fixes> }> {
  let options: Options | undefined;
  try {
    const job = await openJob(readInputs(step.getInput, env), env.GITHUB_WORKSPACE ?? process.cwd());
    options = job.options;
    options.outputDir ??= temporaryFolder();
    const [host, tests] = [hostFor(options), [] as TestEntry[]];
    const outcome = await runJob(job, { ...host, onTest: options.autoFix ? (test) => tests.push(test) : undefined });
    const { result } = outcome;
    const wantsFixes = options.autoFix && result.status === 'FAIL' && result.failures.length > 0;
    return { options, ...outcome, fix: wantsFixes ? () => proposeFixes(job, host, { result, tests }) : undefined };
  } catch (thrown) {
    return {
      options,
      result: redactResult(failedResult(problemOf(thrown)), redactor),
      written: { outputs: [], problems: [] },
    };
  }
}

/** Gives the artifact's id, or why there is none. A shard then fails, so that re-running failed jobs mends the run. */
async function upload(options: Options, files: string[]): Promise<number | Problem | undefined> {
  if (!options.artifact || !options.outputDir || files.length === 0) return undefined;
  return uploadUnderFreeName(nameFor(options), files, options.outputDir, cancelled).catch((cause) => {
    const message = `The result files were not uploaded: ${firstLine(messageOf(cause))}`;
    return options.shard
      ? error('publish-failed', message, 'The reporter needs them. Use "Re-run failed jobs".')
      : warning('publish-failed', message, 'The verdict stands. To do without the upload, set `artifact: false`.');
  });
}

/** Gives the file with the patch, if there is one. Whatever goes wrong here, the verdict stands. */
async function offerFixes(fix: () => Promise<Fixes>, outputDir: string): Promise<string[]> {
  try {
    const fixes = await step.keepingSummary(fix);
    const file = path.join(outputDir, OUTPUT_FILES.patch);
    step.appendToSummary(fixOffer(fixes));
    const isFree = fixes.made.length > 0 && !existsSync(file);
    if (isFree) writeAtomically(file, [wholePatch(fixes)]);
    return isFree ? [file] : [];
  } catch (cause) {
    log.show([`auto-fix could not finish: ${messageOf(cause)}`]);
    return [];
  } finally {
    log.resumeCommands();
  }
}

function withProblems(result: RunResult, more: readonly Problem[]): RunResult {
  const problems = more.map((problem) => redactProblem(problem, redactor));
  const fatal = result.status === 'FAIL' ? undefined : problems.find(({ severity }) => severity === 'error');
  return {
    ...result,
    ...(fatal && { status: 'FAIL', reason: fatal.message }),
    problems: [...problems, ...result.problems],
  };
}

async function postIfAsked(result: RunResult, options: Options | undefined): Promise<Posted> {
  if (!options || (options.checkName === undefined && options.comment === 'never'))
    return { hasAnnotations: false, problems: [] };
  const links = { sourceUrl: sourceUrl(env, result.commit), runUrl: runUrl(env, event.endedRun?.id) };
  return (await import('./github/post.js')).post(result, options, event, links, cancelled);
}

async function main(): Promise<void> {
  const { options, written, fix, result: judged } = await run();
  log.show(renderTerminal(judged, true));
  log.resumeCommands();
  // What needs no service comes first, since a cancelled step has only seconds left.
  step.writeSummary(judged, sourceUrl(env, judged.commit), (text) => redactor.redact(text));
  step.setOutputs({ result: judged, ...written });
  if (fix && options?.outputDir && !cancelled.aborted)
    written.outputs.push(...(await offerFixes(fix, options.outputDir)));
  const uploaded = options && (await upload(options, written.outputs));
  const afterUpload = withProblems(judged, typeof uploaded === 'object' ? [uploaded] : []);
  if (typeof uploaded === 'number')
    step.appendToSummary(`<sub>[Gate file and results](${runUrl(env)}/artifacts/${uploaded})</sub>`);
  if (afterUpload.status !== judged.status) {
    step.prependToSummary('## ❌ The result of this shard could not be uploaded');
    step.setOutputs({ result: afterUpload, ...written });
  }
  const posted = await postIfAsked(afterUpload, options);
  if (posted.isReadOnly) {
    log.show(["A fork's token cannot post a Check Run or a comment. A second workflow, on `workflow_run`, can."]);
    log.resumeCommands();
  }
  const result = withProblems(afterUpload, posted.problems);
  for (const annotation of selectAnnotations(result))
    if (!(posted.hasAnnotations && annotation.file)) step.annotate(annotation);
  process.exit(result.status === 'FAIL' ? 1 : 0);
}

// Whatever ends this process early, it must not look like a pass.
process.exitCode = 1;
writeSynchronously(process.stdout);
void (process.argv[2] === CACHE_WORKER ? workOnCache(process.argv.slice(3)) : main());
