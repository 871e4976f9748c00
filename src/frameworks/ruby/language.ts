import path from 'node:path';
import { type AttachContext, type Attachment, BY_FILE, type Language } from '../framework.js';
import { dependenciesMissing } from '../messages.js';
import { bundleOf, namesGem } from './gems.js';
import { inventory } from './inventory.js';

const NOT_FOUND =
  /Could not find (gem '.*|.* in (any of the sources|locally installed gems).*)|bundler: command not found: \S+/;
const NO_RUNNER = /cannot load such file -- (rspec(?=\/core|\s)|minitest(?=\/autorun|\s)|test\/unit(?=\s))/;

const language: Language = {
  manifests: /^Gemfile$|\.gemspec$/,
  marksProject: (file, top) =>
    file.endsWith('/Gemfile') || (/\/(Rakefile|\.rspec)$/.test(file) && !bundleOf(top.at(path.posix.dirname(file)))),
  inventory,
  namesErrors: true,
  isSource: (file) => file.endsWith('.rb'),
  leavesCoverage: true,
  missingDependencies(project, output) {
    const cause = NOT_FOUND.exec(output)?.[0];
    if (cause) return dependenciesMissing(cause.replace(/\.$/, ''), 'bundle install');
    const gem = NO_RUNNER.exec(output)?.[1]?.replace('/', '-');
    return gem ? dependenciesMissing(gem, `${bundleOf(project) ? 'bundle add' : 'gem install'} ${gem}`) : undefined;
  },
};

function attach({ hooksDirectory, env, mayBeCalled, project, suite, wantsCoverage }: AttachContext): Attachment {
  if (!mayBeCalled && !project.has('Gemfile') && !project.repository.files().some(inventory.mayDeclare)) return {};
  const folder = path.join(hooksDirectory, 'ruby');
  // RUBYOPT has no quotes. The load path has no trouble with spaces, but a script may overwrite it.
  const hasSpace = /\s/.test(folder);
  const option = `-r${hasSpace ? '' : `${folder}/`}test_runner_preload`;
  return {
    folder: 'ruby',
    readsList: suite.command.includes(' -e '),
    env: {
      RUBYOPT: [env.RUBYOPT, option].filter(Boolean).join(' '),
      ...(hasSpace && { RUBYLIB: [env.RUBYLIB, folder].filter(Boolean).join(path.delimiter) }),
      // Ruby measures for one party at a time.
      ...(wantsCoverage && !namesGem(project, 'simplecov') && { TEST_RUNNER_RUBY_COVERAGE: '1' }),
    },
  };
}

export const DEFAULTS = { language, attach, shards: BY_FILE };
