import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { linesOf } from '../../hooks/xml.cjs';
import type { Outcome } from '../../native/hook/results.cjs';

interface Logged {
  name: string;
  result: string;
  stdout?: string;
  stderr?: string;
  starttime: number;
  duration: number;
  returncode?: number;
  command?: string[];
}

const HOW: Record<string, string> = {
  TIMEOUT: 'Test timed out',
  UNEXPECTEDPASS: 'The test was meant to fail, and has passed.',
  INTERRUPT: '',
};
/** The clock that stamps files is coarser than ours. */
const SLACK_MS = 2000;

function outcomeOf({ result, stdout = '', stderr = '', duration, returncode = 0 }: Logged): Outcome {
  const ending = returncode < 0 ? `Killed by signal ${-returncode}` : result === 'FAIL' ? '' : result;
  return {
    status: /^(OK|EXPECTEDFAIL)$/.test(result) ? 'passed' : /^(SKIP|IGNORED)$/.test(result) ? 'skipped' : 'failed',
    durationMs: duration * 1000,
    how: HOW[result] ?? ending,
    output: [stdout, stderr].filter(Boolean).join('\n'),
    unfinished: result === 'INTERRUPT' || undefined,
    isJudgedOtherwise: result.includes('EXPECTED'),
  };
}

function parsed(line: string): Logged | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/**
 * The results of the tests that have started since then, from Meson's log in JSON, whatever the project has named it.
 * The JUnit report of an older Meson has a test that timed out as passed.
 */
export async function* loggedSince(buildFolder: string, since: number): AsyncGenerator<Logged & { outcome: Outcome }> {
  const folder = path.join(buildFolder, 'meson-logs');
  const files = (existsSync(folder) ? readdirSync(folder) : []).map((name) => path.join(folder, name));
  for (const file of files.filter((each) => each.endsWith('.json') && statSync(each).mtimeMs >= since - SLACK_MS))
    for await (const line of linesOf(file)) {
      const logged = parsed(line);
      if (logged && logged.starttime * 1000 >= since) yield { ...logged, outcome: outcomeOf(logged) };
    }
}
