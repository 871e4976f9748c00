import fs from 'node:fs';
import path from 'node:path';
import { entriesIn, textChunksOf } from '../support/files.js';
import { scratchFile } from '../support/scratch.js';

// A retry runs a part of the tests, and the project's own reporters would write that part over the whole.

const NEVER_SEARCHED =
  /^(\.git|node_modules|\.?venv|site-packages|__pycache__|\.(tox|nox|gradle|cache|dart_tool)|deps|incremental)$/;
const OF_REPORTS = /^(\w+[-_])*(reports?|results|coverage|htmlcov)$|^TestResults$/i;
const REPORT = /\.(xml|trx|tap|html?|info|lcov|exec|coverprofile)$|^\.coverage$/i;
/** Tests keep their own state in such files too, which is none of our business. */
const MAY_BE_REPORT = /\.(json|jsonl|ndjson|txt|out|log|md)$/i;
const READS_LIKE_REPORT =
  /"(numTotalTests|numFailedTests|stats|tests|examples|results|suites|config|Action|protocolVersion|pytest_version)"\s*:|^TAP version|^\s*(not )?ok \d|^mode: \w+$|##teamcity|\b(tests?|examples?|passing|passed|failed)\b.*\d|\d.*\b(tests?|examples?|passing|passed|failed)\b/im;
const MOST_FOLDERS = 200_000;

const statOf = (file: string): fs.Stats | undefined => fs.lstatSync(file, { throwIfNoEntry: false });

function readsLikeReport(file: string): boolean {
  for (const start of textChunksOf(file)) return READS_LIKE_REPORT.test(start.slice(0, 4000));
  return false;
}

function* reportsBelow(root: string, isFresh: (file: string) => boolean): Generator<string> {
  const folders = [{ folder: root, holdsReports: false }];
  for (const { folder, holdsReports } of folders) {
    for (const entry of entriesIn(folder)) {
      const [{ name }, file] = [entry, path.join(folder, entry.name)];
      if (entry.isDirectory() && !NEVER_SEARCHED.test(name) && folders.length < MOST_FOLDERS)
        folders.push({ folder: file, holdsReports: holdsReports || OF_REPORTS.test(name) });
      const isNamed = holdsReports || REPORT.test(name);
      if (
        entry.isFile() &&
        (isNamed || MAY_BE_REPORT.test(name)) &&
        isFresh(file) &&
        (isNamed || readsLikeReport(file))
      )
        yield file;
    }
  }
}

/**
 * Copies the reports that were written from `since` on, below `root` or among the `named` files. Gives the function
 * that puts back each which has changed by then.
 */
export function keepReports(root: string, named: readonly string[], since: number): () => void {
  const isFresh = (file: string): boolean => {
    const stats = statOf(file);
    return stats?.isFile() === true && stats.mtimeMs >= since;
  };
  const files = new Set([
    ...reportsBelow(root, isFresh),
    ...named.filter((file) => fs.existsSync(file) && isFresh(file)),
  ]);
  const kept = [...files].map((file) => {
    const copy = scratchFile();
    fs.copyFileSync(file, copy, fs.constants.COPYFILE_FICLONE);
    return { file, copy, stats: fs.statSync(file) };
  });
  return () => {
    for (const { file, copy, stats } of kept) {
      const now = statOf(file);
      if (now && (!now.isFile() || (now.mtimeMs === stats.mtimeMs && now.size === stats.size))) continue;
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.copyFileSync(copy, file);
    }
  };
}
