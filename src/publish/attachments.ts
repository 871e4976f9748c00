import { readFileSync, statSync } from 'node:fs';
import type { PageAttachment } from '../model/page.js';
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
    if (size > room || attachments.has(attachmentName(file))) continue;
    room -= size;
    attachments.set(attachmentName(file), IS_TEXT.test(file) ? redactedLines(file, redactor) : chunksOf(file));
  }
  return attachments;
}

/**
 * Gives a suite's attachment as the page shows it: as a `data:` address, if it is a picture and there is still room.
 * Jobs that ran the same test use the same name, and only the first of them lies beside the page.
 */
export function attachmentReader({ suites }: RunResult): (suite: number, name: string) => PageAttachment {
  const byName = (files: readonly string[]) => new Map(files.toReversed().map((file) => [attachmentName(file), file]));
  const ofSuites = suites.map(({ evidence }) => byName(evidence.attachments));
  const written = byName(suites.flatMap(({ evidence }) => evidence.attachments));
  let room = PICTURE_BYTES.all;
  return (suite, name) => {
    const [file, kind] = [ofSuites[suite]?.get(name), PICTURE.exec(name)?.[1]?.toLowerCase()];
    const isThere = file !== undefined && file === written.get(name);
    const size = file && kind && statSync(file, { throwIfNoEntry: false })?.size;
    if (!size || size > Math.min(room, PICTURE_BYTES.each)) return { name, isThere };
    room -= size;
    const picture = `data:image/${kind === 'png' ? kind : 'jpeg'};base64,${readFileSync(file, 'base64')}`;
    return { name, isThere, picture };
  };
}
