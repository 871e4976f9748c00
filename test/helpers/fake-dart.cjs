// Stands in for `dart`, `flutter` and `melos`. `test` writes the events of package:test's JSON reporter for test files
// that hold one test a line, as `name: pass`, `fail`, `skip`, `solo`, `golden` or `hang`, with an optional `@tag`. Each call is
// logged to $DART_LOG.
const fs = require('node:fs');

const [program, ...words] = process.argv.slice(2);
fs.appendFileSync(process.env.DART_LOG, `${JSON.stringify([program, ...words])}\n`);
const [subcommand, ...args] = words.slice(words[0] === 'run' && words[1] === 'test' ? 1 : 0);
const flag = (name) =>
  args.find((word) => word.startsWith(`${name}=`))?.slice(name.length + 1) ??
  (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);

if (args.includes('--help')) console.log('--coverage-path');
if (subcommand === 'run' && args.includes('generate')) fs.rmSync('stale', { force: true });
if (subcommand === 'analyze' && fs.existsSync('unsound')) {
  console.log('  error - lib/a.dart:2:7 - Undefined name - undefined_identifier');
  process.exit(3);
}
if (subcommand !== 'test' || args.includes('--help')) process.exit(fs.existsSync('stale') ? 1 : 0);

// Dart's `--coverage` takes the next word for a folder, whatever that is.
if (program === 'dart' && args.includes('--coverage')) {
  const [, folder] = args.splice(args.indexOf('--coverage'), 2);
  fs.mkdirSync(folder, { recursive: true });
}
const report = flag('--file-reporter')?.slice('json:'.length);
const emit = (type, fields) => report && fs.appendFileSync(report, `${JSON.stringify({ ...fields, type, time: 1 })}\n`);
const named = args.filter((word) => word.endsWith('_test.dart'));
const files = named.length > 0 ? named : fs.readdirSync('test', { recursive: true }).map((name) => `test/${name}`);
const ERRORS = {
  fail: 'Expected: <5>\n  Actual: <4>\n',
  golden: 'Golden "home.png": Pixel test failed, 2.1% diff detected.',
  hang: `TimeoutException after ${flag('--timeout')}: Test timed out.`,
};

let [id, ran, failed] = [0, 0, 0];
emit('start', { protocolVersion: '0.1.1' });
for (const file of files.filter((name) => name.endsWith('_test.dart'))) {
  const [suiteID, source] = [id++, fs.readFileSync(file, 'utf8')];
  emit('suite', { suite: { id: suiteID, path: file } });
  const load = id++;
  emit('testStart', { test: { id: load, suiteID, name: `loading ${file}` } });
  if (source.includes('{')) {
    failed++;
    emit('error', {
      testID: load,
      error: `Failed to load "${file}":\n${file}:1:1: Error: Can't find '}' to match '{'.\n${source}\n^`,
    });
    emit('testDone', { testID: load, result: 'error' });
    continue;
  }
  emit('testDone', { testID: load, result: 'success', hidden: true });
  for (const [index, line] of source.split('\n').entries()) {
    const [, name, does, tag] = /^(.+): (\w+)(?: @(\w+))?$/.exec(line) ?? [];
    if (!name || !new RegExp(flag('--name') ?? '').test(name)) continue;
    if (flag('--tags') && !flag('--tags').split(' || ').includes(tag)) continue;
    const testID = id++;
    ran++;
    const isHidden = does !== 'solo' && source.includes(': solo');
    const metadata = { skip: isHidden || does === 'skip', skipReason: isHidden ? 'does not have "solo"' : null };
    emit('testStart', { test: { id: testID, suiteID, name, metadata, line: index + 1 } });
    if (does === 'crash') process.exit(255);
    if (does === 'golden' && args.includes('--update-goldens')) fs.writeFileSync('home.png', 'new');
    const error = does === 'golden' && fs.readFileSync('home.png', 'utf8') === 'new' ? undefined : ERRORS[does];
    if (error)
      emit('error', { testID, error, stackTrace: `package:matcher  expect\n${file} ${index + 1}:5  main.<fn>` });
    failed += error ? 1 : 0;
    emit('testDone', { testID, result: error ? 'failure' : 'success', skipped: metadata.skip });
  }
}
emit('done', { success: failed === 0 });
if (flag('--coverage-path'))
  fs.writeFileSync(flag('--coverage-path'), 'SF:lib/a.dart\nDA:1,1\nDA:2,0\nend_of_record\n');
process.exitCode = failed > 0 ? 1 : ran > 0 ? 0 : 79;
