import path from 'node:path';
import { type AttachContext, type Attachment, BY_FILE, type Language } from '../framework.js';
import { dependenciesMissing } from '../messages.js';
import type { Project } from '../project.js';
import { inventory } from './inventory.js';

const NOT_FOUND =
  /Could not find (gem '.*|.* in (any of the sources|locally installed gems).*)|bundler: command not found: \S+/;

const language: Language = {
  manifests: /^Gemfile$|\.gemspec$/,
  marksProject: (file) => /(^|\/)Gemfile$/.test(file),
  inventory,
  namesErrors: true,
  isSource: (file) => file.endsWith('.rb'),
  leavesCoverage: true,
  missingDependencies(_project, output) {
    const cause = NOT_FOUND.exec(output)?.[0];
    return cause ? dependenciesMissing(cause.replace(/\.$/, ''), 'bundle install') : undefined;
  },
};

export function namesGem(project: Project, gem: string): boolean {
  const files = ['Gemfile', 'Gemfile.lock', project.find(/\.gemspec$/) ?? 'Gemfile'];
  return files.some((file) => project.says(file, new RegExp(`\\b${gem}\\b`)));
}

export const bundled = (project: Project, ...words: string[]): string[] =>
  project.has('Gemfile') ? ['bundle', 'exec', ...words] : words;

function attach({ hooksDirectory, env, mayBeCalled, project, wantsCoverage }: AttachContext): Attachment {
  if (!mayBeCalled && !project.has('Gemfile')) return {};
  const folder = path.join(hooksDirectory, 'ruby');
  // RUBYOPT has no quotes. The load path has no trouble with spaces, but a script may overwrite it.
  const hasSpace = /\s/.test(folder);
  const option = `-r${hasSpace ? '' : `${folder}/`}test_runner_preload`;
  return {
    folder: 'ruby',
    env: {
      RUBYOPT: [env.RUBYOPT, option].filter(Boolean).join(' '),
      ...(hasSpace && { RUBYLIB: [env.RUBYLIB, folder].filter(Boolean).join(path.delimiter) }),
      // Ruby measures for one party at a time.
      ...(wantsCoverage && !namesGem(project, 'simplecov') && { TEST_RUNNER_RUBY_COVERAGE: '1' }),
    },
  };
}

export const DEFAULTS = { language, attach, shards: BY_FILE };
