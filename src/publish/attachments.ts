import { statSync } from 'node:fs';
import path from 'node:path';
import type { RunResult } from '../record/result.js';
import { chunksOf, textChunksOf } from '../support/files.js';
import { LineSplitter } from '../support/lines.js';
import type { Redactor } from '../support/redactor.js';
import type { Piece } from './files.js';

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

/** The traces, screenshots, logs and dumps that fit, by their names in the `output-dir`. */
export function attachmentsOf({ suites }: RunResult, redactor: Redactor): Map<string, Iterable<Piece>> {
  let room = MOST_BYTES;
  const attachments = new Map<string, Iterable<Piece>>();
  for (const file of suites.flatMap(({ evidence }) => evidence.attachments)) {
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? Number.POSITIVE_INFINITY;
    if (size > room) continue;
    room -= size;
    // Playwright names the folder after the test. An artifact allows fewer characters than a disk.
    const names = [path.dirname(file), file].map((part) => path.basename(part).replace(/["<>:|*?\r\n]/g, '-'));
    attachments.set(
      ['attachments', ...names].join('/'),
      IS_TEXT.test(file) ? redactedLines(file, redactor) : chunksOf(file),
    );
  }
  return attachments;
}
