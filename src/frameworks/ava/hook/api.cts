import path from 'node:path';
import { Checks } from '../../hooks/checks.cjs';
import { isRequested } from '../../hooks/selection.cjs';
import { isPartial, settings } from '../../hooks/settings.cjs';
import { Recorder } from '../../javascript/hook/recorder.cjs';
import { type StateChange, StateRecorder } from './states.cjs';

interface Plan {
  files: string[];
  failFastEnabled: boolean;
  status: {
    stats: { files: number };
    emitStateChange(change: StateChange): void;
    suggestExitCode(circumstances: unknown): number;
  };
}

interface Api {
  options: { match: string[]; projectDir: string; globs?: { filePatterns?: string[] } };
  emit(name: string, plan: Plan): unknown;
  run(options?: { filter?: { pattern: string }[] }): Promise<unknown>;
}

const checks = new Checks('AVA');
const AFTER_A_TAG = ['', ' *', ',*', ':*', ')*', ']*', '.*'];
const USUALLY_EXCLUDED = /\{helper,fixture\}\?\(s\)/;

/** `--match` knows only `*`, in any letter case, and takes a title that fits any of its patterns. */
function matchPatterns(): string[] {
  const names = settings.filters.map((filter) => `*${filter.replaceAll('*', '\\*')}*`);
  const tags = settings.tags.flatMap((tag) => AFTER_A_TAG.map((rest) => `*@${tag}${rest}`));
  if (names.length === 0 || tags.length === 0) return [...names, ...tags];
  return names.flatMap((name) => tags.flatMap((tag) => [name + tag, ...(tag.endsWith('*') ? [tag + name] : [])]));
}

function follow({ files, status, failFastEnabled }: Plan, states: StateRecorder, { events }: Recorder): void {
  // AVA goes on to run this very list.
  files.splice(0, files.length, ...files.filter(isRequested));
  if (isPartial) status.stats.files = files.length;
  if (failFastEnabled) events.write({ event: 'stops-early' });
  checks.patch(status, 'emitStateChange', 'verdict', (emit) => (change) => {
    states.record(change);
    emit.call(status, change);
  });
  // A part of a run may rightly have no test.
  if (isPartial)
    checks.patch(
      status,
      'suggestExitCode',
      'extra',
      (suggest) => (circumstances) => (states.isIdle ? 0 : suggest.call(status, circumstances)),
    );
}

const recording = (run: Api['run']): Api['run'] =>
  async function (this: Api, given) {
    const recorder = Recorder.of('ava');
    if (!recorder || !checks.has(this.options, 'match', 'verdict')) return run.call(this, given);
    const { match, globs, projectDir } = this.options;
    const [ours, states] = [matchPatterns(), new StateRecorder(recorder, match)];
    if (ours.length > 0) this.options.match = [...ours, ...match.filter((pattern) => pattern.startsWith('!'))];
    const excluded = [...(globs?.filePatterns ?? []), ...(given?.filter ?? []).map(({ pattern }) => pattern)]
      .filter((pattern) => pattern.startsWith('!') && !USUALLY_EXCLUDED.test(pattern))
      .map((pattern) => path.posix.join(projectDir.replaceAll('\\', '/'), pattern.slice(1)));
    recorder.events.write({ event: 'excludes', setting: "a pattern of AVA's", globs: excluded });
    let isFollowed = false;
    checks.patch(this, 'emit', 'verdict', (emit) => (name, plan) => {
      isFollowed ||= name === 'run';
      if (name === 'run') follow(plan, states, recorder);
      return emit.call(this, name, plan);
    });
    const status = await run.call(this, given);
    if (!isFollowed) checks.missing('`run` event', 'verdict');
    recorder.events.end();
    return status;
  };

export function attach(api: { prototype?: Api } | undefined): void {
  checks.patch(api?.prototype, 'run', 'verdict', recording);
}
