import { escapeRegExp } from '../../support/text.js';
import type { Framework } from '../framework.js';
import { programMissing } from '../messages.js';
import { attach, detectBuilds, language, shards, withBuild } from '../native/language.js';
import { detected } from '../own-detection.js';
import { after, keptFlags } from '../words.js';
import { stepsOf } from './steps.js';

const RUNS_NO_TESTS = /^(-N|-SP?|--(show-only|print-labels|list-presets|script.*|build-and-test))(=|$)/;

export const ctest: Framework = {
  id: 'ctest',
  language,
  about: {
    evidence: ['CMakeLists.txt'],
    testFiles: '**/*test*.{c,cc,cpp}',
    tag: 'A label',
    testTimeout: 'Fails a test that has no `TIMEOUT` of its own',
    versionsRun: 'CMake 3.25 and 4.4, with GoogleTest 1.12 and Catch2 2 and 3',
  },
  isTestFile: language.inventory.mayDeclare,
  recognise(words) {
    const args = after(words, 'ctest');
    return args?.some((word) => RUNS_NO_TESTS.test(word)) ? undefined : args;
  },
  detect: () => undefined,
  subprojects: {
    detect: (top, options, notes) =>
      detectBuilds('ctest', top, options, notes, (build, reason) =>
        detected('ctest', build.project.directory, ['ctest'], stepsOf(build).args, reason),
      ),
    reaches: () => true,
  },
  attach: (context) => attach('ctest', context),
  selects: {
    nameFlag: /^(-[RELI]|-LE|--((tests|exclude|label)-regex|label-exclude))$/,
    command: (candidate, request, repository) => withBuild('ctest', candidate, request, repository, stepsOf),
  },
  shards,
  explains: {
    notInstalled: () => programMissing('CMake', 'ctest', 'lukka/get-cmake'),
    stopFlag: /^--stop-(on-failure|time)$/,
    cutsShort: ({ unfinished }) => unfinished === true,
  },
  reruns: {
    command({ titles: [name = '', inner], selector = name }, _file, _project, args) {
      const where = keptFlags(args, ['--test-dir', '--preset', '-C', '--build-config']);
      const one = inner && /^[\w/]+\.[\w/]+$/.test(inner) ? ['cmake', '-E', 'env', `GTEST_FILTER=${inner}`] : [];
      return [...one, 'ctest', ...where, '--output-on-failure', '-R', `^${escapeRegExp(selector)}$`];
    },
  },
};
