import childProcess from 'node:child_process';
import { readFileSync } from 'node:fs';
import { flagValues, hasFlag, setArguments, withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { Checks } from '../../hooks/checks.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { covers, filesWithin, isRequested, titlesOf } from '../../hooks/selection.cjs';
import { detach, isPartial, outputPath, settings } from '../../hooks/settings.cjs';
import { filesBelow } from '../../hooks/walk.cjs';
import { recordResults } from './results.cjs';
import { SPEC } from './specs.cjs';

const checks = new Checks('Cypress');

/** Cypress cannot choose among the tests of a file, so a filter or a tag chooses the files that have its words. */
function mayHaveTest(file: string): boolean {
  const { filters, tags } = settings;
  const text = readFileSync(file, 'utf8')
    .replace(/\\(?=['"`])/g, '')
    .toLowerCase();
  const hasTitles = (filter: string): boolean => titlesOf(filter).every((title) => text.includes(title.toLowerCase()));
  const hasTag = (tag: string): boolean => text.split(/[^@\w-]+/).includes(`@${tag.toLowerCase()}`);
  return (filters.length === 0 || filters.some(hasTitles)) && (tags.length === 0 || tags.some(hasTag));
}

function chosenSpecs(words: readonly string[]): string[] {
  const own = flagValues(words, '--spec', '-s').flatMap((list) => list.split(/,(?![^{]*\})/));
  const isSpec = (file: string): boolean => SPEC.test(file.replaceAll('\\', '/'));
  const isOwn = (file: string): boolean => own.length === 0 || own.some((pattern) => covers(pattern, file));
  if (settings.files.length > 0)
    return filesWithin(own).filter((file) => isRequested(file) && (settings.soleRunner || isSpec(file)));
  return filesBelow(process.cwd()).filter((file) => isSpec(file) && isOwn(file) && isRequested(file));
}

/** Cypress's own API for Node has the binary write its results in this way, beside any reporter. */
function askForResults(file: string): void {
  const more = ['--output-path', file, ...(isPartial ? ['--pass-with-no-tests'] : [])];
  const starts = childProcess as unknown as { spawn(program: string, args?: unknown, ...rest: unknown[]): unknown };
  checks.patch(starts, 'spawn', 'verdict', (spawn) => (program, args, ...rest) => {
    const isRun = Array.isArray(args) && args.includes('--run-project');
    return spawn(program, isRun ? [...args, ...more] : args, ...rest);
  });
}

/** `cypress open` waits for a person, so it is made to run once. */
export function attach(): void {
  const [subcommand = '', ...given] = process.argv.slice(2);
  if (!['run', 'open'].includes(subcommand) || hasFlag(given, '--help', '-h')) return;
  detach();
  const [events, results] = [new EventStream('cypress'), outputPath('.json')];
  let words = withoutSwitches([...given, ...settings.args], '--no-exit', '--detached', '-d', '--global');
  const specs = isPartial ? chosenSpecs(words).filter(mayHaveTest) : undefined;
  if (specs?.length === 0) {
    events.end();
    process.exit(0);
  }
  if (specs) words = [...withoutOptions(words, '--spec', '-s'), '--spec', specs.join(',')];
  setArguments(['run', ...words]);
  askForResults(results);
  process.on('exit', (code) => {
    if (recordResults(results, events)) events.end();
    else if (code === 0) checks.missing('`--output-path`', 'verdict');
  });
}
