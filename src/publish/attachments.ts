import { copyFileSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { RunResult } from '../model/result.js';

const MOST_BYTES = 500e6;

/** Copies the traces and screenshots of failures into `outputDir`, as far as they fit, and gives the copies. */
export function copyAttachments({ suites }: RunResult, outputDir: string): string[] {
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
    copyFileSync(file, copy);
    copies.add(copy);
  }
  return [...copies];
}
