import { followed } from '../../src/entries/steps.ts';
import { Project } from '../../src/frameworks/project.ts';
import { repositoryInMemory } from './memory.js';

/** What a call comes to, each step as `folder$ NAME=value words`. */
export function stepsOf(text, files) {
  const project = new Project(repositoryInMemory(files), '.');
  return followed({ project, env: {}, text, prelude: [], tools: [] }).map(({ project, env, prelude, text }) =>
    [
      project.directory !== '.' && `${project.directory}$`,
      ...Object.entries(env).map((pair) => pair.join('=')),
      ...prelude,
      text,
    ]
      .filter(Boolean)
      .join(' ')
      .replace(/ +/g, ' '),
  );
}
