import { readFileSync, statSync } from 'node:fs';
import { attachmentName, PICTURE, PICTURE_BYTES } from '../model/stored.js';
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
    attachments.set(attachmentName(file), IS_TEXT.test(file) ? redactedLines(file, redactor) : chunksOf(file));
  }
  return attachments;
}

/** Gives an attachment as a `data:` address, if it is a picture and there is still room for it. */
export function pictureReader({ suites }: RunResult): (name: string) => string | undefined {
  const files = new Map(
    suites.flatMap(({ evidence }) => evidence.attachments.map((file) => [attachmentName(file), file])),
  );
  let room = PICTURE_BYTES.all;
  return (name) => {
    const [file, kind] = [files.get(name), PICTURE.exec(name)?.[1]?.toLowerCase()];
    const size = file && kind && statSync(file, { throwIfNoEntry: false })?.size;
    if (!size || size > Math.min(room, PICTURE_BYTES.each)) return undefined;
    room -= size;
    return `data:image/${kind === 'png' ? kind : 'jpeg'};base64,${readFileSync(file, 'base64')}`;
  };
}
