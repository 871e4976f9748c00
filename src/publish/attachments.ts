import { copyFileSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { RunResult } from '../model/result.js';
import { textChunksOf } from '../support/files.js';
import { LineSplitter } from '../support/lines.js';
import type { Redactor } from '../support/redactor.js';
import { writeAtomically } from './files.js';

const MOST_BYTES = 500e6;

const IS_TEXT = /\.(log|diag|txt|md|xml)$/;

function* redactedLines(file: string, redactor: Redactor): Generator<string> {
  let lines: string[] = [];
  const splitter = new LineSplitter((line) => lines.push(`${line}\n`));
  for (const chunk of textChunksOf(file)) {
    splitter.write(chunk);
    yield redactor.redact(lines.join(''));
    lines = [];
  }
  splitter.end();
  yield redactor.redact(lines.join(''));
}

/** Copies traces, screenshots, logs and dumps into `outputDir`, as far as they fit, and gives the copies. */
export function copyAttachments({ suites }: RunResult, outputDir: string, redactor: Redactor): string[] {
  let room = MOST_BYTES;
  const copies = new Set<string>();
  for (const file of suites.flatMap(({ findings }) => findings.attachments)) {
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? Number.POSITIVE_INFINITY;
    if (size > room) continue;
    room -= size;
    // Playwright names the folder after the test. An artifact allows fewer characters than a disk.
    const names = [path.dirname(file), file].map((part) => path.basename(part).replace(/["<>:|*?\r\n]/g, '-'));
    const copy = path.join(outputDir, 'attachments', ...names);
    mkdirSync(path.dirname(copy), { recursive: true });
    if (IS_TEXT.test(file)) writeAtomically(copy, redactedLines(file, redactor));
    else copyFileSync(file, copy);
    copies.add(copy);
  }
  return [...copies];
}
