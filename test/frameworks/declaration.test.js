import path from 'node:path';
import { expect, test } from 'vitest';
import { fromDeclaration } from '../../src/frameworks/declaration.ts';
import { Project } from '../../src/frameworks/project.ts';
import { repositoryInMemory } from '../helpers/memory.js';

const DECLARATION = {
  id: 'check',
  about: { evidence: ['check.conf'] },
  isTestFile: (file) => file.endsWith('.check'),
  call: { programs: ['check'], needs: /^run$/, unless: /^--list$/ },
  program: () => ['check'],
  args: ['run'],
  report: (file) => [`--junit=${file}`],
  select: ({ files, filters }) => [...filters.map((text) => `--name=${text}`), ...files],
  allowNone: ['--allow-none'],
  rerun: ({ titles }, file) => ['run', `--name=${titles.at(-1)}`, file],
};
const check = fromDeclaration(DECLARATION);
const projectWith = (files) => new Project(repositoryInMemory(files), 'app');
const project = projectWith({ 'app/check.conf': '', 'app/t/a.check': '' });
const REPORT = path.join('events', 'report');
const attach = (framework, selection, more) =>
  framework.attach({
    project,
    suite: {},
    selection: { files: [], filters: [], tags: [], ...selection },
    eventsDirectory: 'events',
    isOurCommand: true,
    ...more,
  });

test.each([
  ['./bin/check run -v', ['run', '-v']],
  ['check run --list', undefined],
  ['check format', undefined],
  ['other run', undefined],
])('"%s" is recognised as %j', (line, args) => expect(check.recognise(line.split(' '))).toEqual(args));

test('a project needs the evidence and a test file', () => {
  expect(check.detect(project)).toMatchObject({ command: ['check', 'run'] });
  expect(check.detect(projectWith({ 'app/check.conf': '' }))).toHaveProperty('dropped');
  expect(check.detect(projectWith({ 'app/t/a.check': '' }))).toBeUndefined();
});

test('our command asks for a report, and only a narrowed run may find no test', () => {
  expect(attach(check)).toMatchObject({ words: [`--junit=${REPORT}`], fallbackReports: [REPORT] });
  expect(attach(check, { files: [project.absolute('t/a.check')], filters: ['adds'] }).words).toEqual([
    `--junit=${REPORT}`,
    '--allow-none',
    '--name=adds',
    't/a.check',
  ]);
});

test('a script gets a wrapper, unless its calls would pass that by', () => {
  const inScript = { isOurCommand: false, hooksDirectory: 'hooks' };
  expect(attach(check, { filters: ['adds'] }, inScript)).toMatchObject({ wrapped: ['check'] });
  const evasive = fromDeclaration({ ...DECLARATION, call: { programs: ['check'], evadesPath: true } });
  expect(attach(evasive, { filters: ['adds'] }, inScript)).toEqual({});
});

test("it has shards only if it says how to skip the others' tests", () => {
  expect(check.shards).toBeUndefined();
  const skip = { unitOf: (file) => file, list: (units) => units.join(), args: (file) => ['--skip', file] };
  const split = { index: 1, owners: { a: 1, b: 2, c: 0 } };
  const { words, files } = attach(fromDeclaration({ ...DECLARATION, skip }), {}, { suite: { split } });
  expect(files).toEqual({ [words.at(-1)]: 'b,c' });
});

test('one test is run again by the same program', () => {
  expect(check.reruns.command({ titles: ['cart', 'adds'] }, 't/a.check', project, [])).toEqual([
    'check',
    'run',
    '--name=adds',
    't/a.check',
  ]);
});
