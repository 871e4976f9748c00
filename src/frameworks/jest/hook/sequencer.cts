import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AggregatedResult, Test } from '@jest/test-result';
import type Sequencer from '@jest/test-sequencer';
import { shuffled } from '../../hooks/order.cjs';
import { isRequested } from '../../hooks/selection.cjs';
import { settings } from '../../hooks/settings.cjs';
import { state } from './shared.cjs';

async function load(file: string, options: unknown): Promise<Sequencer> {
  const { default: exported } = await import(pathToFileURL(file).href);
  return new (exported.default ?? exported)(options);
}

/** Keeps the requested files among those that Jest found, and leaves their order to the project's sequencer. */
export = class SelectingSequencer {
  private readonly loading: Promise<Sequencer>;
  private loaded?: Sequencer;

  constructor(options: unknown) {
    this.loading = load(state.projectSequencer ?? '', options);
  }

  async sort(tests: Test[]): Promise<Test[]> {
    const kept = tests.filter((test) => isRequested(test.path));
    // With no test to run, Jest may exit without a word to any reporter.
    if (kept.length === 0) state.events?.end();
    this.loaded = await this.loading;
    // The project's sequencer goes by the last run, so it would give one seed several orders.
    if (settings.order?.seed !== undefined) return shuffled(kept, (test) => path.relative('.', test.path));
    return this.loaded.sort(kept);
  }

  async shard(tests: Test[], options: Parameters<Sequencer['shard']>[1]): Promise<Test[]> {
    return (await this.loading).shard?.(tests, options) ?? tests;
  }

  allFailedTests(tests: Test[]): Test[] | Promise<Test[]> {
    return this.loaded?.allFailedTests?.(tests) ?? tests;
  }

  cacheResults(tests: Test[], results: AggregatedResult): void {
    this.loaded?.cacheResults?.(tests, results);
  }
};
