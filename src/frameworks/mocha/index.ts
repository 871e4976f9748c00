import type { Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { after, keptFlags, pathsAmong, pathsReach } from '../words.js';

const LOADS = ['--config', '--require', '-r', '--import', '--loader', '--file'];
const SET_UP = [...LOADS, '--ui', '-u', '--timeout', '-t', '--node-option', '-n', '--global', '--globals'];

export const mocha: Framework = {
  ...js.fromPackage({
    words: ['mocha'],
    configIn: (project) => project.find(/^\.mocharc\./),
    isTestFile: (file) => js.isNamedLikeATest(file) || js.isInTestFolder(file, /(^|\/)test\/[^/]+$/),
    explains: { cutsShort: ({ test_name: name }) => /"(before|after) (all|each)" hook/.test(name) },
  }),
  about: {
    evidence: ['package.json', '.mocharc.*'],
    testFiles: 'test/*.{js,cjs,mjs}',
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: '`c8` or `nyc`',
    versionsRun: '10, 12',
  },
  recognise: (words) => after(words, 'mocha', '_mocha', 'ts-mocha'),
  subprojects: {
    reaches: (project, args, folder) =>
      pathsAmong(args, project).some((given) => given.includes('**') && pathsReach([given], folder)),
  },
  selects: { nameFlag: /^(-[gf]|--f?grep)$/, variable: 'MOCHA_OPTIONS' },
  shuffles: {},
  reruns: {
    command(test, file, project, args) {
      // A hook cannot be selected, but the tests of its group run it.
      const isHook = /^"(before|after) (all|each)" hook/.test(test.titles.at(-1) ?? '');
      const group = js.exactName({ ...test, titles: test.titles.slice(0, -1) }).slice(0, -1);
      const flags = keptFlags(
        args,
        SET_UP,
        /^--(exit|check-leaks|async-only|forbid-pending|allow-uncaught|delay|no-config|expose-gc|experimental-.*)$/,
      );
      const name = js.exactName(test.selector ? { ...test, titles: [test.selector] } : test);
      return js.runProgram(project, 'mocha', flags, file, ['-g', isHook ? group : name]);
    },
  },
};
