import path from 'node:path';
import { withoutSwitches } from '../../hooks/arguments.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import { ask } from '../../hooks/programs.cjs';
import { outputPath } from '../../hooks/settings.cjs';
import { type Arguments, toolchainOf, usesNextest } from './select.cjs';

/** Tarpaulin gives up on a test binary after a minute. The suite's own limit should be the one that counts. */
const TARPAULIN_SECONDS = 24 * 3600;

/** The call that runs the same tests under a coverage tool, if one is installed. */
export function measured(args: Arguments, events: EventStream): Arguments | undefined {
  const toolchain = toolchainOf(args);
  const has = (tool: string): boolean => ask('cargo', [...toolchain, tool, '--version']) !== undefined;
  const cargo = withoutSwitches(args.cargo, '--no-fail-fast');
  const call = (command: string[], flags: string[], report: string): Arguments => {
    events.write({ event: 'report', holds: 'coverage', path: report });
    return { ...args, command: [...toolchain, ...command], cargo: [...cargo, ...flags] };
  };
  const output = outputPath('.lcov');
  // With `--no-fail-fast` a failing run writes no report. The failures still fail the run, through their records.
  if (has('llvm-cov'))
    return call(
      ['llvm-cov', ...(usesNextest(args) ? ['nextest'] : [])],
      ['--ignore-run-fail', '--lcov', `--output-path=${output}`],
      output,
    );
  if (!usesNextest(args) && has('tarpaulin')) {
    const flags = ['--engine=llvm', '--skip-clean', '--no-fail-fast', `--timeout=${TARPAULIN_SECONDS}`, '--out=Lcov'];
    return call(['tarpaulin'], [...flags, `--output-dir=${output}`], path.join(output, 'lcov.info'));
  }
  events.write({ event: 'coverage-tool-missing', tool: 'cargo-llvm-cov' });
  return undefined;
}
