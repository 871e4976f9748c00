import { perform } from './commands/index.js';
import { cancellation, type Host, installationFolder } from './commands/steps/host.js';
import { type Job, jobOf, readRequest } from './commands/steps/job.js';
import { bareResult } from './commands/steps/result.js';
import { ResultFiles } from './commands/steps/result-files.js';
import { agree } from './github/agreement.js';
import { lastingFolder, uploadUnderFreeName } from './github/artifact.js';
import { CACHE_WORKER, cacheStore, workOnCache } from './github/cache.js';
import { artifactName, runUrl, sourceUrl, stepEnvironment } from './github/context.js';
import { readEvent } from './github/event.js';
import type { Posted } from './github/post.js';
import { earlierResult, fetchResults } from './github/results.js';
import * as step from './github/step.js';
import { unfinished } from './judge/facts.js';
import { afterPublishing, unpublished } from './judge/publishing.js';
import type { Options } from './model/options.js';
import { type Problem, problemOf } from './model/problem.js';
import { OUTPUT_FILES } from './model/stored.js';
import { INPUT_VARIABLES, readInputs } from './options/inputs.js';
import { Log, writeSynchronously } from './publish/log.js';
import type { OutputFolder } from './publish/output-folder.js';
import { redactProblem } from './record/redact.js';
import type { RunResult } from './record/result.js';
import { selectAnnotations } from './render/annotations.js';
import { checkRunOutput, commentBody } from './render/check-run.js';
import { fixOffer, wholePatch } from './render/fixes.js';
import { renderSummary } from './render/summary.js';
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
    env: stepEnvironment(env, INPUT_VARIABLES),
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
    messages: async (base) =>
      (await import('./github/messages.js')).messagesOf(base, options.githubToken ?? '', event, cancelled),
    earlierResult: async () =>
      event.step.attempt > 1 && options.artifact ? earlierResult(nameFor(options)).catch(() => undefined) : undefined,
    sourceUrl: (commit) => sourceUrl(env, commit),
  };
}

async function run(): Promise<{ result: RunResult; job?: Job; files?: ResultFiles }> {
  let job: Job | undefined;
  try {
    const request = readRequest(readInputs(step.getInput, env), env.GITHUB_WORKSPACE ?? process.cwd());
    const options = { ...request.options, outputDir: request.options.outputDir ?? lastingFolder() };
    job = jobOf({ ...request, options }, hostFor(options));
    const files = new ResultFiles(job);
    return { job, files, result: await perform(job, files.write) };
  } catch (thrown) {
    return { job, result: bareResult(unfinished(problemOf(thrown)), redactor) };
  }
}

/** Links to the artifact from the summary, or says why there is none. */
async function upload(options: Options, { written, directory }: OutputFolder): Promise<Problem[]> {
  try {
    const id = await uploadUnderFreeName(nameFor(options), written, directory, cancelled);
    if (id !== undefined) step.appendToSummary(`<sub>[Gate file and results](${runUrl(env)}/artifacts/${id})</sub>`);
    return [];
  } catch (cause) {
    const message = `The result files were not uploaded: ${firstLine(messageOf(cause))}`;
    return [
      unpublished(options, true, message, options.shard ? '' : 'To do without the upload, set `artifact: false`.'),
    ];
  }
}

/** Whatever goes wrong here, the verdict stands. */
async function offerFixes(job: Job, result: RunResult, folder: OutputFolder): Promise<void> {
  try {
    const { proposeFixes } = await import('./commands/fix.js');
    const fixes = await step.keepingSummary(() => proposeFixes(job, result));
    step.appendToSummary(fixOffer(fixes));
    if (fixes.made.length > 0) folder.write(OUTPUT_FILES.patch, [wholePatch(fixes)]);
  } catch (cause) {
    log.show([`auto-fix could not finish: ${messageOf(cause)}`]);
  } finally {
    log.resumeCommands();
  }
}

const withProblems = (result: RunResult, more: readonly Problem[]): RunResult =>
  afterPublishing(
    result,
    more.map((problem) => redactProblem(problem, redactor)),
  );

async function postIfAsked(result: RunResult, options: Options | undefined): Promise<Posted> {
  if (!options || (options.checkName === undefined && options.comment === 'never'))
    return { hasAnnotations: false, problems: [] };
  const [source, page] = [sourceUrl(env, result.commit), runUrl(env, event.endedRun?.id)];
  const documents = {
    runUrl: page,
    output: checkRunOutput(result, source, page),
    annotations: (most: number) => selectAnnotations(result, most),
    commentBody: (marker: string) => commentBody(result, source, page, marker),
  };
  return (await import('./github/post.js')).post(result, options, event, documents, cancelled);
}

async function main(): Promise<void> {
  const { job, files, result: judged } = await run();
  const [options, folder] = [job?.options, files?.folder];
  const written = { gateFile: files?.gateFile, jsonFile: files?.jsonFile };
  log.show(renderTerminal(judged, true));
  log.resumeCommands();
  // What needs no service comes first, since a cancelled step has only seconds left.
  step.writeSummary(
    (budget) => renderSummary(judged, { sourceUrl: sourceUrl(env, judged.commit), budget }),
    (text) => redactor.redact(text),
  );
  step.setOutputs({ result: judged, ...written });
  if (job?.options.autoFix && folder && judged.status === 'FAIL' && judged.failures.length > 0 && !cancelled.aborted)
    await offerFixes(job, judged, folder);
  const afterUpload = withProblems(
    judged,
    options?.artifact && folder?.written.length ? await upload(options, folder) : [],
  );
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
