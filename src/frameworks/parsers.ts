import { parse } from 'smol-toml';
import type { Fields } from '../support/values.js';
import type { Project } from './project.js';

/** A tool explains its broken settings better than we could, so here they are only empty. */
export function tomlOf(project: Project, name: string): Fields {
  try {
    return parse(project.read(name) ?? '');
  } catch {
    return {};
  }
}
