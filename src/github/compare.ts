import { type ChangedLines, WHOLE_FILE } from '../model/change.js';
import { addedLines } from '../support/diff.js';
import { connect } from './api.js';
import type { Event } from './event.js';

/** The API lists no more than this, and does not say that there were more. */
const MOST_FILES = 300;

/** Needs only `contents: read`. Undefined if the answer is not the whole change. */
export async function compare(
  base: string,
  head: string,
  token: string,
  { owner, repo }: Event,
): Promise<ChangedLines | undefined> {
  const { data } = await connect(token).rest.repos.compareCommitsWithBasehead({
    owner,
    repo,
    basehead: `${base}...${head}`,
    per_page: 1,
  });
  const { files } = data;
  // A large file's patch is left out.
  if (
    !files ||
    files.length >= MOST_FILES ||
    files.some(({ patch, additions }) => patch === undefined && additions > 0)
  )
    return undefined;
  return Object.fromEntries(
    files.flatMap(({ filename, previous_filename: previous, patch, status }) => [
      ...(previous ? [[previous, []]] : []),
      // A file that GitHub takes for binary has no patch.
      [
        filename,
        patch === undefined && (status === 'added' || status === 'modified') ? [WHOLE_FILE] : addedLines(patch ?? ''),
      ],
    ]),
  );
}
