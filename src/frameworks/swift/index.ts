import path from 'node:path';
import { escapeRegExp } from '../../support/text.js';
import type { Framework } from '../framework.js';
import { programMissing } from '../messages.js';
import { afterTest, keptFlags } from '../words.js';
import { inventory } from './inventory.js';
import { isTestFile, manifestOf, whyLeftOut } from './package.js';

export const swift: Framework = {
  id: 'swift',
  language: { manifests: /^Package\.swift$/, inventory, isSource: (file) => file.endsWith('.swift') },
  about: {
    evidence: ['Package.swift'],
    testFiles: 'Tests/**/*.swift',
    versionsRun: 'Not run: only a stand-in',
  },
  isTestFile,
  recognise(words) {
    const args = afterTest(words, 'swift');
    return args?.[0] === 'list' || args?.some((word) => /^(-l|--list-tests|--show-[\w-]+-path)$/.test(word))
      ? undefined
      : args;
  },
  detect(project) {
    if (!project.has('Package.swift') || /(^|\/)\.build\//.test(project.directory)) return undefined;
    if (!/\.testTarget\s*\(/.test(manifestOf(project)) || !project.ownFiles().some(isTestFile))
      return { dropped: 'Package.swift is there, but no test target with files' };
    const dropped = whyLeftOut(project);
    return dropped
      ? { dropped, isOnPurpose: true }
      : { command: ['swift', 'test'], reason: 'Package.swift has a test target' };
  },
  attach({ project, hooksDirectory }) {
    const root = project.upwards().at(-1) ?? project;
    const sources = root.files().flatMap((file) => (isTestFile(file) ? root.absolute(file) : []));
    return {
      wrapped: ['swift'],
      files: { [path.join(hooksDirectory, 'swift-sources.json')]: JSON.stringify(sources) },
    };
  },
  selects: { nameFlag: /^(-s|--(filter|skip|specifier))$/ },
  explains: {
    notInstalled: () => programMissing('Swift', 'swift', 'swift-actions/setup-swift'),
    cutsShort: ({ unfinished }) => unfinished === true,
  },
  reruns: {
    command({ titles }, _file, _project, args) {
      const flags = keptFlags(args, ['--package-path', '-c', '--configuration', '--traits', '-Xswiftc']);
      return ['swift', 'test', ...flags, '--filter', `\\.${titles.map(escapeRegExp).join('/')}(/|$)`];
    },
  },
};
