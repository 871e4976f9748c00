import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Checks } from '../../hooks/checks.cjs';
import { ask } from '../../hooks/programs.cjs';
import { outputPath } from '../../hooks/settings.cjs';
import { BuildOutput } from './build-output.cjs';
import { findTarget, type Target, type Workspace } from './targets.cjs';
import { type Session, TestBinary } from './test-binary.cjs';

const RUNNING = /^\s+Running (?:unittests )?(.+?) \((.+)\)$/;
const RUNNING_UNDER_TARPAULIN = /\bcargo_tarpaulin::process_handling: running ()(.+)$/;
const LIST_LIMIT_MS = 10_000;

/** The binary that a `Running` line of Cargo's announces. */
export function announced(workspace: Workspace, line: string): { binary: string; target?: Target } | undefined {
  const [, source = '', binary] = RUNNING.exec(line) ?? RUNNING_UNDER_TARPAULIN.exec(line) ?? [];
  return binary ? { binary: path.resolve(binary), target: findTarget(workspace, source, binary) } : undefined;
}

export const listedTest = (line: string): string | undefined => /^(.+): test$/.exec(line)?.[1];

/** Reads all that `cargo test` prints: the build, then one test binary after another. */
export class Transcript {
  private next?: ReturnType<typeof announced>;
  private current?: TestBinary;
  /** Test binaries that tests have started, printing into the same stream. */
  private nested = 0;
  private readonly build: BuildOutput;
  /** Whether the last binary's records explain a failure. One with a harness of its own leaves none. */
  private isExplained = false;
  private statesPasses = false;

  constructor(private readonly session: Session) {
    this.build = new BuildOutput(session.events, session.workspace);
  }

  read(raw: string): void {
    const line = stripVTControlCharacters(raw);
    const next = announced(this.session.workspace, line);
    if (/^running \d+ tests?$/.test(line)) {
      if (this.current) this.nested += 1;
      else this.current = new TestBinary(this.session, this.next?.target, this.listTests());
    } else if (/^test result: (ok|FAILED)\. \d+ passed/.test(line)) {
      if (this.nested > 0) this.nested -= 1;
      else this.closeBinary(true);
      this.isExplained ||= line.includes('FAILED');
      this.statesPasses ||= !line.includes(' 0 passed');
    } else if (this.nested === 0 && (next || /^\s+Doc-tests \S+$/.test(line))) {
      this.closeBinary(false);
      this.next = next;
      this.isExplained = false;
    } else if (!this.current && !this.isExplained && /^error: (doc)?test failed/.test(line)) {
      this.session.events.error('setup', { message: line.replace('error: ', '') }, this.next?.target?.root);
    } else if (this.current) {
      if (this.nested === 0) this.current.read(line);
    } else this.build.read(line);
  }

  close(interrupted: boolean): void {
    if (interrupted) this.current?.close(false);
    else this.closeBinary(false);
    if (this.statesPasses && !this.session.events.hasResults)
      new Checks('Cargo').missing('line for each test', 'verdict');
  }

  private listTests(): Set<string> {
    // A binary that is built for coverage would leave its data in the project.
    const env = { ...process.env, LLVM_PROFILE_FILE: outputPath('.profraw') };
    const listed =
      this.next && ask(this.next.binary, [...this.session.harnessArgs, '--list'], { timeout: LIST_LIMIT_MS, env });
    return new Set(listed?.split(/\r?\n/).flatMap((line) => listedTest(line) ?? []));
  }

  private closeBinary(whole: boolean): void {
    if (!this.current) return;
    this.current.close(whole);
    this.current = undefined;
    if (whole) return;
    const message = 'A test binary exited before it had run all of its tests.';
    this.session.events.error('aborted', { message }, this.next?.target?.root);
  }
}
