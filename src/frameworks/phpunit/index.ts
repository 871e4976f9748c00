import path from 'node:path';
import { escapeRegExp } from '../../support/text.js';
import { asText, dig } from '../../support/values.js';
import { BY_FILE, type Framework } from '../framework.js';
import { dependenciesMissing, stopsBySetting } from '../messages.js';
import { dataOf, textsIn } from '../parsers.js';
import type { Project } from '../project.js';
import { after, flagAmong, keptFlags, wordsFrom } from '../words.js';
import { elementsIn } from '../xml.js';
import { ANY_CONFIG, CONFIGS, inventory } from './inventory.js';

const PROGRAMS = ['phpunit', 'phpunit.phar', 'pest'];
const NOT_FOUND = /(phpunit|pest): (No such file|(command )?not found)|vendor\/autoload\.php/;
const STOP_FLAG = /^--(stop-on-(failure|error|defect)|bail)$/;

/** The project's own copy; else one on PATH, if Composer has not been run and has nothing to load. */
function programOf(project: Project): string {
  const composer = dataOf(project, 'composer.json');
  const name = dig(composer, 'require-dev', 'pestphp/pest') ? 'pest' : 'phpunit';
  const own = `${asText(dig(composer, 'config', 'bin-dir')) ?? 'vendor/bin'}/${name}`;
  return project.has(own) || dig(composer, 'autoload') ? path.normalize(own) : name;
}

const configsOf = (project: Project): string[] => project.files().filter((file) => ANY_CONFIG.test(file));

/** The settings that a configuration turns on, each spelt as its flag: `--fail-on-risky` for `failOnRisky`. */
const flagsIn = (project: Project, file: string): string[] =>
  Object.entries(elementsIn(project, file)[0]?.attributes ?? {})
    .filter(([, value]) => value === 'true' || value === '1')
    .map(([name]) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`);

/** A setting such as `failOnRisky` fails a run for what the closing line counts as `Risky: 1`. */
function secondCause(output: string, args: readonly string[], project: Project): string | undefined {
  const flags = [...args, ...configsOf(project).flatMap((file) => flagsIn(project, file))].join(' ');
  const isSet = (name: string): boolean => flags.includes(`--fail-on-${name}`);
  const closing = (output.match(/^Tests: .*/gm) ?? []).join(' ').toLowerCase();
  const kind = ['risky', 'warning', 'incomplete', 'skipped', 'notice', 'deprecation'].find(
    (each) => closing.includes(each) && [each, `phpunit-${each}`, 'all-issues'].some(isSet),
  );
  return kind && `PHPUnit is set to fail on what it counts as "${kind}" too`;
}

export const phpunit: Framework = {
  id: 'phpunit',
  language: {
    manifests: /^composer\.json$/,
    marksProject: (file) => CONFIGS.includes(path.posix.basename(file)),
    isSource: (file) => file.endsWith('.php'),
    inventory,
    leavesCoverage: true,
    awaitsInstall: (project) => project.has('composer.json') && !project.has('vendor/autoload.php'),
    missingDependencies: (project, output) =>
      NOT_FOUND.test(output) && !project.has('vendor/autoload.php') && project.has('composer.json')
        ? dependenciesMissing('Test framework "phpunit" not found', 'composer install')
        : undefined,
  },
  about: {
    evidence: ['phpunit.xml', 'composer.json'],
    testFiles: 'tests/**/*Test.php',
    tag: 'A group',
    coverage: 'pcov or Xdebug',
    versionsRun: '9.6, 11.5',
  },
  isTestFile: (file) => file.endsWith('Test.php'),
  recognise(words) {
    const at = after(words, 'php') ? words.findIndex((word) => after([word], ...PROGRAMS)) : 0;
    return at < 0 ? undefined : after(words.slice(at), ...PROGRAMS);
  },
  detect(project) {
    const config = project.first(...CONFIGS);
    const reason = config
      ? `${config} is there`
      : textsIn(dataOf(project, 'composer.json')).includes('phpunit/phpunit') && 'composer.json requires PHPUnit';
    if (!reason) return undefined;
    const folder = project.ownFiles().find(this.isTestFile)?.split('/')[0];
    return folder
      ? { command: wordsFrom(programOf(project), !config && folder), reason }
      : { dropped: `${reason}, but there is no test file` };
  },
  attach({ hooksDirectory, env }) {
    const folder = path.join(hooksDirectory, 'php');
    // An empty entry stands for PHP's own folder.
    const PHP_INI_SCAN_DIR = `${env.PHP_INI_SCAN_DIR ?? ''}${path.delimiter}${folder}`;
    return { folder: 'php', env: { PHP_INI_SCAN_DIR, TEST_RUNNER_PHP_HOOK: path.join(folder, 'prepend.php') } };
  },
  shards: BY_FILE,
  selects: { nameFlag: /^(--((exclude-)?(filter|group)))$/ },
  explains: {
    stopFlag: STOP_FLAG,
    stopsEarly: (_args, project) =>
      stopsBySetting(project, configsOf(project), (file) => flagAmong(flagsIn(project, file), STOP_FLAG)),
    secondCause,
  },
  shuffles: { flags: (seed) => ['--order-by=random', `--random-order-seed=${seed}`] },
  reruns: {
    command({ titles }, file, project, args) {
      const name = escapeRegExp(titles.at(-1) ?? '').replaceAll('/', '\\/');
      const flags = keptFlags(args, ['-c', '--configuration', '--bootstrap', '-d', '--group']);
      return wordsFrom(programOf(project), flags, '--filter', `/::${name}$/`, file);
    },
  },
};
