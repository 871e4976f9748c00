import { randomUUID } from 'node:crypto';
import { perform } from './commands/index.js';
import { cancellation, type Host, installationFolder } from './commands/steps/host.js';
import { type Job, jobOf, type Request, readRequest } from './commands/steps/job.js';
import { bareResult, jobResult } from './commands/steps/result.js';
import { ResultFiles } from './commands/steps/result-files.js';
import { agree } from './github/agreement.js';
import { Artifacts, inAttempt, isTaken, isUnsupported, lastingFolder } from './github/artifact.js';
import { Attempts } from './github/attempts.js';
import { CACHE_WORKER, Cache, workOnCache } from './github/cache.js';
import { artifactStem, runUrl, sourceUrl, stepEnvironment } from './github/context.js';
import { Deadline } from './github/deadline.js';
import { readEvent } from './github/event.js';
import type { Posted } from './github/post.js';
import { fetchResults } from './github/results.js';
import { siteOf } from './github/site.js';
import * as step from './github/step.js';
import { unfinished } from './judge/facts.js';
import { afterPublishing, twinProblem, unpublished, unsavedHistory } from './judge/publishing.js';
import type { Declared } from './model/job.js';
import { type Problem, problemOf } from './model/problem.js';
import { OUTPUT_FILES } from './model/stored.js';
import { INPUT_VARIABLES, readInputs, refuseUnknownInputs } from './options/inputs.js';
import { Log, writeSynchronously } from './publish/log.js';
import type { OutputFolder } from './publish/output-folder.js';
import { redactProblem } from './record/redact.js';
import type { RunResult } from './record/result.js';
import { selectAnnotations } from './render/annotations.js';
import { checkRunOutput, commentBody, laterFailure } from './render/check-run.js';
import { fixOffer, wholePatch } from './render/fixes.js';
import { artifactLine, renderSummary } from './render/summary.js';
import { renderTerminal } from './render/terminal.js';
import { Redactor } from './support/redactor.js';
import { firstLine, messageOf } from './support/text.js';

const { env } = process;
const redactor = Redactor.fromEnvironment(env);
const event = readEvent(env);
const log = new Log(process.stdout, redactor, true);
const cancelled = cancellation();
const deadline = new Deadline(cancelled);
const cache = Cache.isThere(env) ? new Cache(env, deadline) : undefined;

const redact = (text: string): string => redactor.redact(text);
const artifactsOf = ({ options }: Request): Artifacts => new Artifacts(deadline, options.retentionDays);
const stemOf = ({ identity, options }: Job): string => artifactStem(identity, options, redact);

function attemptsOf(job: Job): Attempts {
  const { artifact, history } = job.options;
  const keeps = history !== false && typeof history !== 'string';
  return new Attempts(stemOf(job), event.step, artifact ? artifactsOf(job) : undefined, keeps ? cache : undefined);
}

async function declaredFor(request: Request): Promise<Declared> {
  const { workflowFile } = event;
  if (!workflowFile || Object.keys(request.options.needs ?? {}).length === 0) return {};
  const found = await (await import('./github/workflow.js')).readWorkflow(event, workflowFile, request, deadline);
  refuseUnknownInputs(found?.inputs ?? []);
  return { testJobs: found?.testJobs, isWorkflowUnread: !found };
}

async function jobFor(request: Request): Promise<Job> {
  const { options, checkout } = request;
  const artifacts = artifactsOf(request);
  const withoutTimings = (cause: unknown): undefined =>
    void log.show([`The shards are split by size, since they could not share their timings: ${messageOf(cause)}`]);
  const host: Host = {
    installation: installationFolder(),
    env: stepEnvironment(env, INPUT_VARIABLES),
    redactor,
    log,
    cancelled,
    step: { ...event.step, site: options.mode === 'merge' ? undefined : await siteOf(event, checkout, env) },
    cache,
    agree: (name, propose) =>
      (options.artifact
        ? agree(artifacts, event.step.attempt, name, propose)
        : Promise.reject('`artifact` is false')
      ).catch(withoutTimings),
    fetchResults: (folder) => fetchResults(artifacts, folder, options, event),
    declared: () => declaredFor(request),
    compare: (base, head = event.step.sha) =>
      import('./github/compare.js')
        .then(({ compare }) => deadline.within(() => compare(base, head, options.githubToken ?? '', event)))
        .catch(() => undefined),
    messages: async (base) =>
      (await import('./github/messages.js')).messagesOf(base, options.githubToken ?? '', event, deadline),
    earlierResult: () => attemptsOf(job).earlierResult(),
    earlierFolder: () => attemptsOf(job).earlierFolder(),
    sourceUrl: (commit) => sourceUrl(env, commit),
  };
  const job = jobOf(request, host);
  return job;
}

async function run(): Promise<{ result: RunResult; job?: Job; files?: ResultFiles }> {
  let job: Job | undefined;
  try {
    const request = readRequest(readInputs(step.getInput, env), env.GITHUB_WORKSPACE ?? process.cwd());
    const options = { ...request.options, outputDir: request.options.outputDir ?? lastingFolder() };
    job = await jobFor({ ...request, options });
    const files = new ResultFiles(job);
    return { job, files, result: await perform(job, files.write) };
  } catch (thrown) {
    const judgement = unfinished(problemOf(thrown));
    return { job, result: job ? jobResult(job, judgement) : bareResult(judgement, redactor) };
  }
}

/** Links to the artifact from the summary, or says why there is none. */
async function upload(job: Job, result: RunResult, { written, directory }: OutputFolder): Promise<Problem[]> {
  const { options, identity, isLeg } = job;
  const [name, problems]: [string, Problem[]] = [inAttempt(stemOf(job), event.step.attempt), []];
  const under = (each: string): Promise<number | undefined> =>
    artifactsOf(job).upload(each, written, directory, { publishes: true });
  try {
    const id = await under(name).catch((cause) => {
      if (!isTaken(cause)) throw cause;
      // For a job that has no twin, it was a request of our own whose answer got lost.
      if (identity.shared_key) problems.push(twinProblem(result));
      return under(`${name}-${randomUUID().slice(0, 8)}`);
    });
    if (id !== undefined) step.appendToSummary(artifactLine(`${runUrl(env)}/artifacts/${id}`));
    return problems;
  } catch (cause) {
    const message = `The result files were not uploaded: ${firstLine(messageOf(cause))}`;
    const remedy = options.shard ? '' : 'To turn the upload off, set `artifact: false`.';
    return [unpublished({ shard: options.shard, isLeg: isLeg && !isUnsupported(cause) }, true, message, remedy)];
  }
}

/** Saves the history, and the failures for the next attempt. A fork may not write to the cache, which is no news. */
async function saveToCache(job: Job, result: RunResult, jsonFile: string | undefined): Promise<Problem[]> {
  const problems = unsavedHistory(await cache?.flush());
  if (jsonFile && result.job && result.failures.length > 0) await attemptsOf(job).keep(jsonFile);
  await cache?.flush();
  return problems;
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

async function postIfAsked(result: RunResult, job: Job | undefined): Promise<Posted> {
  if (!job || (job.options.checkName === undefined && job.options.comment === 'never'))
    return { hasAnnotations: false, problems: [] };
  const [source, page] = [sourceUrl(env, result.commit), runUrl(env, event.endedRun?.id)];
  const documents = {
    runUrl: page,
    output: checkRunOutput(result, source, page),
    annotations: (most: number) => selectAnnotations(result, most),
    commentBody: (marker: string) => commentBody(result, source, page, marker),
  };
  return (await import('./github/post.js')).post(result, job, event, documents, deadline);
}

/** Annotations that have a place go to the Check Run if there is one, and to the log as soon as that is in doubt. */
async function annotateAndPost(result: RunResult, job: Job | undefined): Promise<Posted> {
  const all = selectAnnotations(result);
  const held = all.filter(({ file }) => file && job?.options.checkName !== undefined && !cancelled.aborted);
  step.annotate(all.filter((each) => !held.includes(each)));
  const release = (): void => step.annotate(held.splice(0));
  cancelled.addEventListener('abort', release);
  const posted = await postIfAsked(result, job);
  cancelled.removeEventListener('abort', release);
  if (!posted.hasAnnotations) release();
  return posted;
}

/** Uploads the result and saves the history. */
async function store(job: Job, result: RunResult, { folder, jsonFile }: ResultFiles): Promise<Problem[]> {
  const problems = await Promise.all([
    job.options.artifact && folder?.written.length ? upload(job, result, folder) : [],
    saveToCache(job, result, jsonFile),
  ]);
  return problems.flat();
}

async function main(): Promise<void> {
  const { job, files, result: judged } = await run();
  const written = { gateFile: files?.gateFile, jsonFile: files?.jsonFile };
  log.show(renderTerminal(judged, true));
  log.resumeCommands();
  // What needs no service comes first, since a cancelled step has only seconds left.
  step.writeSummary((budget) => renderSummary(judged, { sourceUrl: sourceUrl(env, judged.commit), budget }), redact);
  step.setOutputs({ result: judged, ...written });
  const posting = annotateAndPost(judged, job);
  if (job?.options.autoFix && files?.folder && judged.status === 'FAIL' && judged.failures.length > 0) {
    await posting;
    if (!cancelled.aborted) await offerFixes(job, judged, files.folder);
  }

  // The services are asked side by side, so that one which stalls takes no time from another.
  const [posted, unstored] = await Promise.all([posting, job && files ? store(job, judged, files) : []]);
  const late = [...unstored, ...posted.problems].map((problem) => redactProblem(problem, redactor));
  const result = afterPublishing(judged, late);
  step.annotate(selectAnnotations({ ...result, problems: late, failures: [], flaky_tests: [], coverage: undefined }));
  if (posted.isReadOnly) {
    log.show(["A fork's token cannot post a Check Run or a comment. A second workflow, on `workflow_run`, can."]);
    log.resumeCommands();
  }
  if (result.status !== judged.status) {
    step.prependToSummary(laterFailure(result));
    step.setOutputs({ result, ...written });
    await postIfAsked(result, job);
  }
  process.exit(result.status === 'FAIL' ? 1 : 0);
}

// Whatever ends this process early, it must not look like a pass.
process.exitCode = 1;
writeSynchronously(process.stdout);
void (process.argv[2] === CACHE_WORKER ? workOnCache(process.argv.slice(3)) : main());
