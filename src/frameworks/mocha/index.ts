import { BY_FILE, type Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { after, keptFlags, pathsAmong, pathsReach } from '../words.js';

const LOADS = ['--config', '--require', '-r', '--import', '--loader', '--file'];
const SET_UP = [...LOADS, '--ui', '-u', '--timeout', '-t', '--node-option', '-n'];

const isTestFile = (file: string): boolean =>
  js.isNamedLikeATest(file) || js.isInTestFolder(file, /(^|\/)test\/[^/]+$/);

const runner: js.Package = { words: ['mocha'], configIn: (project) => project.find(/^\.mocharc\./), isTestFile };

export const mocha: Framework = {
  id: 'mocha',
  language: js.javascript,
  about: {
    evidence: ['package.json', '.mocharc.*'],
    testFiles: 'test/*.{js,cjs,mjs}',
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: '`c8` or `nyc`',
    versions: '10, 12',
  },
  isTestFile,
  recognise: (words) => after(words, 'mocha', '_mocha', 'ts-mocha'),
  detect: (project) => js.detectPackage(project, runner),
  attach: js.attachPreload,
  subprojects: {
    reaches: (project, args, folder) =>
      pathsAmong(args, project).some((given) => given.includes('**') && pathsReach([given], folder)),
  },
  shards: BY_FILE,
  explains: {
    cutsShort: ({ test_name: name }) => /"(before|after) (all|each)" hook/.test(name),
    ...js.explainsOf(runner),
  },
  reruns: {
    command(test, file, project, args) {
      // A hook cannot be selected, but the tests of its group run it.
      const isHook = /^"(before|after) (all|each)" hook/.test(test.titles.at(-1) ?? '');
      const name = isHook
        ? js.exactName({ ...test, titles: test.titles.slice(0, -1) }).slice(0, -1)
        : js.exactName(test);
      return js.runProgram(
        project,
        'mocha',
        ...keptFlags(args, SET_UP, /^--exit$/),
        ...(file ? [file] : []),
        '-g',
        name,
      );
    },
  },
};
