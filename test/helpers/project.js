import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

export const ROOT = path.resolve(import.meta.dirname, '../..');
export const ON_WINDOWS = process.platform === 'win32';

const base = fs.realpathSync.native(fs.mkdtempSync(path.join(tmpdir(), 'test-runner-tests-')));
afterAll(() => fs.rmSync(base, { recursive: true, force: true, maxRetries: 3 }));

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  }
  return folder;
}

/** A new folder with these files. A value that is neither text nor bytes is written as JSON. */
export const folderWith = (files = {}) => write(fs.mkdtempSync(path.join(base, 'p')), files);

export function read(folder, name) {
  const file = path.join(folder, name);
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
}

export function git(folder, ...args) {
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false', 'core.autocrlf=false'];
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
}

export function commit(folder) {
  if (!fs.existsSync(path.join(folder, '.git'))) git(folder, 'init', '-q', '-b', 'main');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-q', '--allow-empty', '-m', 'state');
  return folder;
}

/** What the tools themselves leave in a project. */
const LITTER =
  'node_modules target out __pycache__ .pytest_cache Cargo.lock Gemfile.lock .phpunit.* build .gradle test-results .angular'.replaceAll(
    ' ',
    '\n',
  );

/** A git repository with these files committed. */
export const repositoryWith = (files = {}) => commit(folderWith({ '.gitignore': LITTER, ...files }));

export function filesOf(folder) {
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    names.map((name) => [name.replaceAll('\\', '/'), fs.readFileSync(path.join(folder, name))]),
  );
}

export const sample = (name) => filesOf(path.join(ROOT, 'test/samples', name));

/** Makes packages that are installed in `from` available in `folder`, and no others. */
export function install(folder, names, from = ROOT) {
  const bin = path.join(folder, 'node_modules/.bin');
  fs.mkdirSync(bin, { recursive: true });
  for (const name of names) {
    const [source, link] = [path.join(from, 'node_modules', name), path.join(folder, 'node_modules', name)];
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(source, link, 'junction');
    const { bin: programs = {} } = JSON.parse(read(source, 'package.json'));
    for (const [program, entry] of Object.entries(typeof programs === 'string' ? { [name]: programs } : programs)) {
      if (ON_WINDOWS) write(bin, { [`${program}.cmd`]: `@node "${path.join(source, entry)}" %*\r\n` });
      else fs.symlinkSync(path.join(source, entry), path.join(bin, program));
    }
  }
  return folder;
}

/** `npm run test:everything` adds what takes too long for each change. */
export const EVERYTHING = Boolean(process.env.TEST_EVERYTHING);
