import { codeOf, declaredBy } from '../declared.js';
import type { BuildFile } from '../native/build-file.js';
import type { Project } from '../project.js';

const QUOTING = /'''[\s\S]*?'''|'(?:[^'\\\n]|\\.)*'|#.*/g;

export const codeIn = (folder: Project, name: string): string => codeOf(folder.read(name) ?? '', QUOTING);

/** Meson says which files it has read, so whatever it passes over must be under a condition. */
export function readMesonBuild(folder: Project): BuildFile {
  const code = codeIn(folder, 'meson.build');
  const line = declaredBy(code, /^[ \t]*test\s*\(/gm, [])?.line;
  return {
    isProject: /^\s*project\s*\(/.test(code),
    hasTests: line !== undefined,
    firstTest: line === undefined ? undefined : { line, isConditional: false },
    subfolders: [...code.matchAll(/^[ \t]*subdir\s*\(\s*(?:'([^'@]*)'\s*[,)])?/gm)].map(([, name]) => ({
      name,
      isConditional: true,
    })),
  };
}
