import { asTexts, tryJson } from '../support/values.js';
import type { Framework } from './framework.js';
import { after, keptFlags } from './words.js';

const TEST_IN_SOURCE = /#\[[\w:]*test\b|#\[cfg\(test\)\]|^\s*\/\/[/!] ```/m;

export const cargo: Framework = {
  id: 'cargo',
  ecosystem: {
    isSource: (file) => file.endsWith('.rs'),
    addCommand: (_project, tool) => `cargo install ${tool}`,
  },
  evidence: ['Cargo.toml'],
  testFilePattern: '**/*.rs',
  // Unit tests live in the source files.
  isTestFile: (file) => file.endsWith('.rs'),
  recognise(words) {
    const [subcommand, ...args] = after(words, 'cargo')?.filter((word) => !word.startsWith('+')) ?? [];
    return (subcommand === 'test' || subcommand === 't') && !args.includes('--no-run') ? args : undefined;
  },
  detect(project) {
    const manifest = project.read('Cargo.toml');
    if (manifest === undefined) return undefined;
    const holdsTests = (file: string): boolean =>
      file.endsWith('.rs') && (/(^|\/)tests\//.test(file) || TEST_IN_SOURCE.test(project.read(file) ?? ''));
    if (!project.ownFiles().some(holdsTests)) return { dropped: 'Cargo.toml is there, but no source file has a test' };
    // At the root of a workspace that is also a package, Cargo would test only that package.
    const scope = /^\s*\[workspace[\].]/m.test(manifest) ? ['--workspace'] : [];
    return {
      words: ['cargo', 'test', ...scope, '--no-fail-fast'],
      reason: 'Cargo.toml is there, and the sources have tests',
    };
  },
  attach: () => ({ wrapped: ['cargo'] }),
  rerun({ titles, selector }, _file, _project, args) {
    const flags = keptFlags(
      args,
      ['--features', '-F', '--manifest-path', '--profile'],
      /^--(all-features|no-default-features|release)$/,
    );
    const selection = selector ? asTexts(tryJson(selector)) : ['--workspace', '--', '--exact', titles.at(-1) ?? ''];
    return ['cargo', 'test', ...flags, ...selection];
  },
};
