import type { Project } from '../project.js';

/** The folder of the Gemfile that Bundler finds from here. */
export const bundleOf = (project: Project): Project | undefined =>
  project.upwards().find((folder) => folder.has('Gemfile'));

/** `gem` may be several, with `|` between them. */
export function namesGem(project: Project, gem: string): boolean {
  const home = bundleOf(project) ?? project;
  const files = ['Gemfile', 'Gemfile.lock', ...home.ownEntries().filter((name) => name.endsWith('.gemspec'))];
  return files.some((file) => home.says(file, new RegExp(`^[^#\\n]*\\b(${gem})\\b`, 'm')));
}

export const bundled = (project: Project, ...words: string[]): string[] =>
  bundleOf(project) ? ['bundle', 'exec', ...words] : words;
