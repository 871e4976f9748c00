import type { Framework } from '../framework.js';
import { programMissing } from '../messages.js';
import { attach, detectBuilds, language, shards, withBuild } from '../native/language.js';
import { detected } from '../own-detection.js';
import { afterTest, keptFlags } from '../words.js';
import { buildFolderOf, buildLinesOf } from './steps.js';

export const meson: Framework = {
  id: 'meson',
  language,
  about: {
    evidence: ['meson.build'],
    testFiles: '**/*test*.{c,cc,cpp}',
    tag: 'A suite',
    versionsRun: '1.0, 1.12',
  },
  isTestFile: language.inventory.mayDeclare,
  recognise(words) {
    const args = afterTest(words, 'meson');
    return args?.some((word) => word === '--list' || word === '--benchmark') ? undefined : args;
  },
  detect: () => undefined,
  subprojects: {
    detect: (top, options, notes) =>
      detectBuilds('meson', top, options, notes, ({ project }, reason) =>
        detected(
          'meson',
          project.directory,
          ['meson', 'test'],
          ['-C', buildFolderOf(project), '--print-errorlogs'],
          reason,
        ),
      ),
    reaches: () => true,
  },
  attach: (context) => attach('meson', context),
  selects: {
    nameFlag: /^--((no-)?suite|exclude)$/,
    command: (candidate, request, repository) =>
      withBuild('meson', candidate, request, repository, ({ project }) => ({ build: buildLinesOf(project) })),
  },
  shards,
  explains: {
    notInstalled: () => programMissing('Meson', 'meson', '`pipx install meson ninja`'),
    stopFlag: /^(-k|--maxfail)$/,
    cutsShort: ({ unfinished }) => unfinished === true,
  },
  reruns: {
    command({ titles, selector = '' }, _file, _project, args) {
      const inner = titles.at(-1) ?? '';
      const one = inner !== selector && /^[\w/]+\.[\w/]+$/.test(inner) ? [`--test-args=--gtest_filter=${inner}`] : [];
      return ['meson', 'test', ...keptFlags(args, ['-C', '--setup'], /^-C./), '--print-errorlogs', ...one, selector];
    },
  },
};
