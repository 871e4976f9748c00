import { createHash } from 'node:crypto';
import { appendFileSync, lstatSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ATTACHMENT, FILE_LIST, OUTPUT_FILES } from '../model/stored.js';
import { textChunksOf } from '../support/files.js';
import { asFields, tryJson } from '../support/values.js';

// An `output-dir` may be shared with tools that use the same names, and that may have replaced a file of ours since.

function startOf(file: string): string | undefined {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const [start = ''] = textChunksOf(file);
  return start;
}

function fingerprintOf(file: string): string | undefined {
  const start = startOf(file);
  if (start === undefined) return undefined;
  return createHash('sha256')
    .update(`${lstatSync(file).size} ${start}`)
    .digest('hex')
    .slice(0, 16);
}

export function addToList(folder: string, name: string): void {
  appendFileSync(path.join(folder, FILE_LIST), `${fingerprintOf(path.join(folder, name))} ${name}\n`);
}

/** A folder of version 1 has no list, and neither has an artifact. There, a file is known by how it starts. */
function knownByContent(folder: string): string[] {
  const file = path.join(folder, OUTPUT_FILES.result);
  if (!/^\{\s+"version": \d+,\s+"status": "\w+",\s+"success":/.test(startOf(file) ?? '')) return [];
  const { summary, date } = asFields(tryJson(readFileSync(file, 'utf8')));
  const { failed, skipped, duration_ms: ms } = asFields(summary);
  const starts = {
    [OUTPUT_FILES.result]: /^/,
    [OUTPUT_FILES.summary]: /^## (✅|❌|⚪) /,
    [OUTPUT_FILES.page]: /^<!doctype html>\n<!-- A report of test-runner/,
    [OUTPUT_FILES.junit]: RegExp(
      `^.*\n.* failures="${Number(failed)}" errors="\\d+" skipped="${Number(skipped)}" time="${Number(ms) / 1000}">`,
    ),
    [OUTPUT_FILES.cobertura]: RegExp(` version="1" timestamp="${Date.parse(String(date))}">`),
    [OUTPUT_FILES.patch]: /^(diff --git|Changed:) /,
    [OUTPUT_FILES.tests]: /^(\["|\{"suite":|$)/,
    [OUTPUT_FILES.measurements]: /^\{"path":/,
  };
  return Object.entries(starts).flatMap(([name, pattern]) => {
    const start = startOf(path.join(folder, name));
    return start !== undefined && pattern.test(start) ? name : [];
  });
}

/** The names of the files in a folder that are still as a run wrote them. */
export function ownFiles(folder: string): string[] {
  const list = path.join(folder, FILE_LIST);
  if (startOf(list) === undefined) return knownByContent(folder);
  return readFileSync(list, 'utf8')
    .split('\n')
    .flatMap((line) => {
      const [, fingerprint, name = ''] = /^(\w+) (.+)$/.exec(line) ?? [];
      const isInside = /^[\w.]+$/.test(name) || ATTACHMENT.test(name);
      return isInside && fingerprintOf(path.join(folder, name)) === fingerprint ? name : [];
    });
}
