import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import * as core from '@actions/core';
import type { Annotation } from '../model/annotation.js';
import { messageOf } from '../support/text.js';
import { OUTPUTS, type Published } from './outputs.js';

/** GitHub's limit is 1 MiB. The rest is for a line about the artifact. */
const SUMMARY_BYTES = 1_000_000;
const LEAST_FOR_OURS = 500_000;

export const getInput = (name: string): string => core.getInput(name);

export function annotate(annotations: readonly Annotation[]): void {
  for (const { level, title, message, file, line, endLine } of annotations)
    (level === 'error' ? core.error : core.warning)(message, {
      title,
      file,
      startLine: file ? line : undefined,
      endLine,
    });
}

function orWarn(what: string, work: () => void): void {
  try {
    work();
  } catch (cause) {
    core.warning(`Could not write ${what}: ${messageOf(cause)}`);
  }
}

export function setOutputs(published: Published): void {
  orWarn('the outputs', () => {
    for (const [name, output] of Object.entries(OUTPUTS)) core.setOutput(name, String(output.value(published) ?? ''));
  });
}

/** A runner's own reporter may have written to this step's summary. That follows ours, so the verdict stays on top. */
export function writeSummary(render: (budget: number) => string, redact: (text: string) => string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  orWarn('the job summary', () => {
    const written = redact(readFileSync(file, { encoding: 'utf8', flag: 'a+' }));
    const fits = Buffer.byteLength(written) <= SUMMARY_BYTES - LEAST_FOR_OURS;
    const theirs = fits ? written : 'What the tests wrote to this summary was left out to fit the size limit.\n';
    const ours = render(SUMMARY_BYTES - Buffer.byteLength(theirs));
    writeFileSync(file, theirs ? `${ours}\n${theirs}` : ours);
  });
}

export function appendToSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) orWarn('the job summary', () => appendFileSync(file, `\n${markdown}\n`));
}

export function prependToSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) orWarn('the job summary', () => writeFileSync(file, `${markdown}\n\n${readFileSync(file, 'utf8')}`));
}

/** Drops whatever the tests' own reporters add to the summary during this work. */
export async function keepingSummary<T>(work: () => Promise<T>): Promise<T> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  const kept = file && readFileSync(file, 'utf8');
  try {
    return await work();
  } finally {
    if (file && kept) writeFileSync(file, kept);
  }
}
