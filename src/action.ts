import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { uploadArtifact } from './github/artifact.js';
import { artifactName, runUrl, sourceUrl, stepEnvironment } from './github/context.js';
import * as step from './github/step.js';
import { problemOf } from './model/problem.js';
import { readInputs } from './options/inputs.js';
import { cancellation, type Host, installationFolder } from './pipeline/host.js';
import { type Job, openJob } from './pipeline/prepare.js';
import { failedResult, type Outcome, runJob } from './pipeline/run.js';
import { Log, writeSynchronously } from './publish/log.js';
import { redactResult } from './publish/redact.js';
import { problemAnnotation, selectAnnotations } from './render/annotations.js';
import { renderTerminal } from './render/terminal.js';
import { Redactor } from './support/redactor.js';

const { env } = process;
const redactor = Redactor.fromEnvironment(env);
const host: Host = {
  installation: installationFolder(),
  env: stepEnvironment(env),
  redactor,
  log: new Log(process.stdout, redactor, true),
  cancelled: cancellation(),
  sourceUrl: (commit) => sourceUrl(env, commit),
};

async function run(): Promise<Outcome & { job?: Job }> {
  try {
    const job = await openJob(readInputs(step.getInput, env), env.GITHUB_WORKSPACE ?? process.cwd());
    job.options.outputDir ??= mkdtempSync(path.join(env.RUNNER_TEMP || tmpdir(), 'test-results-'));
    return { job, ...(await runJob(job, host)) };
  } catch (thrown) {
    return { result: redactResult(failedResult(problemOf(thrown)), redactor), written: { outputs: [], problems: [] } };
  }
}

async function upload({ options }: Job, files: string[]): Promise<void> {
  if (!options.artifact || !options.outputDir || files.length === 0) return;
  const uploaded = await uploadArtifact(
    redactor.redact(artifactName(env, options)).replaceAll('*', ''),
    files,
    options.outputDir,
    host.cancelled,
  );
  if ('code' in uploaded) step.annotate(problemAnnotation({ ...uploaded, message: redactor.redact(uploaded.message) }));
  else step.appendToSummary(`<sub>[Gate file and results](${runUrl(env)}/artifacts/${uploaded.id})</sub>`);
}

async function main(): Promise<void> {
  const { job, result, written } = await run();
  host.log.show(renderTerminal(result, true));
  host.log.resumeCommands();
  for (const annotation of selectAnnotations(result)) step.annotate(annotation);
  step.setOutputs({ result, ...written });
  step.writeSummary(result, host.sourceUrl?.(result.commit), (text) => redactor.redact(text));
  if (job) await upload(job, written.outputs);
  process.exit(result.status === 'FAIL' ? 1 : 0);
}

// Whatever ends this process early, it must not look like a pass.
process.exitCode = 1;
writeSynchronously(process.stdout);
void main();
