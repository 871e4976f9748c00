import type { Framework } from '../framework.js';
import { stopsBySetting } from '../messages.js';
import type { Project } from '../project.js';
import { bundled, namesGem } from '../ruby/gems.js';
import { DEFAULTS } from '../ruby/language.js';
import { narrowedRake, taskSetting, testTasksOf, throughRake } from '../ruby/rake.js';
import { runnerOf } from '../ruby/runners.js';
import { after, keptFlags } from '../words.js';

const FAILS_FAST = /^[^#\n]*(--fail-fast|\.fail_fast\s*=(?!\s*false))/m;

function reasonFor(project: Project, specs: readonly string[]): string | undefined {
  if (project.has('.rspec')) return '.rspec is there';
  if (namesGem(project, 'rspec')) return 'the gems include rspec';
  if (testTasksOf(project, 'rspec').length > 0) return 'the Rakefile has a task for rspec';
  // A spec that names no runner can only be RSpec's, which needs no `require`.
  const isOne = (file: string): boolean =>
    (runnerOf(project, file) ?? (project.says(file, /^describe\b/m) && !namesGem(project, 'minitest') && 'rspec')) ===
    'rspec';
  const spec = specs.find((file) => file.startsWith('spec/') && isOne(file));
  return spec && `${spec} is written for rspec`;
}

/** What the Rakefile's task would have given to it. */
function optionsOf(project: Project): string[] {
  const given = (setting: string): string[] => taskSetting(project, 'rspec', setting);
  const globs = (setting: string, flag: string): string[] =>
    given(setting).length > 0 ? [flag, given(setting).join(',')] : [];
  const options = given('rspec_opts').join(' ').match(/\S+/g) ?? [];
  return [...options, ...globs('pattern', '--pattern'), ...globs('exclude_pattern', '--exclude-pattern')];
}

export const rspec: Framework = {
  ...DEFAULTS,
  id: 'rspec',
  about: {
    evidence: ['Gemfile', 'Rakefile', '.rspec', 'specs that use RSpec'],
    testFiles: 'spec/**/*_spec.rb',
    tag: 'A metadata key',
    testTimeout: 'Fails the test',
    coverage: 'SimpleCov if the project has it, else built in',
    versionsRun: '3.12',
  },
  isTestFile: (file) => file.endsWith('_spec.rb'),
  recognise: (words) => after(words, 'rspec'),
  detect(project) {
    const specs = project.ownFiles().filter(this.isTestFile);
    const reason = reasonFor(project, specs);
    if (!reason) return undefined;
    const hasPattern = taskSetting(project, 'rspec', 'pattern').length > 0;
    if (!specs.some((file) => (runnerOf(project, file) ?? 'rspec') === 'rspec') && !hasPattern)
      return { dropped: `${reason}, but there is no test file` };
    return throughRake(project, 'rspec') ?? { command: bundled(project, 'rspec', ...optionsOf(project)), reason };
  },
  selects: {
    nameFlag: /^(-[etE]|--(example(-matches)?|tag))$/,
    variable: 'SPEC_OPTS',
    command: narrowedRake('rspec'),
    isByHook: true,
  },
  explains: {
    stopFlag: /^--fail-fast$/,
    stopsEarly: (_args, project) =>
      stopsBySetting(project, ['.rspec', 'spec/spec_helper.rb'], (file) => project.says(file, FAILS_FAST)),
  },
  shuffles: { flags: (seed) => ['--order', `rand:${seed}`] },
  reruns: {
    command({ selector, line }, file, project, args) {
      const address = selector ?? (file && line ? `${file}:${line}` : file);
      const flags = keptFlags(args, ['-I', '-r', '--require', '-O', '--options', '--default-path'], /^-[Ir]./);
      return address ? bundled(project, 'rspec', ...flags, address) : undefined;
    },
  },
};
