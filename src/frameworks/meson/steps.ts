import { shellLine } from '../../support/quote.js';
import { configuredFolders, isConfigured, OWN_FOLDER } from '../native/folders.js';
import { isTestOption } from '../native/language.js';
import type { Project } from '../project.js';
import { wordsFrom } from '../words.js';
import { codeIn } from './build-file.js';

export const buildFolderOf = (project: Project): string => configuredFolders('meson', project)[0] ?? OWN_FOLDER.meson;

/** Many a project builds its tests only when it is asked to. */
function testOptions(project: Project): string[] {
  const name = /project\s*\(\s*'([^']*)'/.exec(codeIn(project, 'meson.build'))?.[1] ?? '';
  const options = codeIn(project, project.first('meson.options') ?? 'meson_options.txt').split(/^\s*option\s*\(\s*'/m);
  return options.flatMap((text) => {
    const [option = ''] = text.split("'", 1);
    const type = /\btype\s*:\s*'(boolean|feature)'/.exec(text)?.[1];
    const isOff = /\bvalue\s*:\s*'?(false|disabled)\b/.test(text);
    return type && isOff && isTestOption(option, name) ? `-D${option}=${type === 'feature' ? 'enabled' : 'true'}` : [];
  });
}

/** Meson keeps a folder that it sets up out of git, and sets it up again by itself when a build file changes. */
export function buildLinesOf(project: Project): string[] {
  const folder = buildFolderOf(project);
  const isWhole = project.has(`${folder}/meson-private/coredata.dat`);
  const setUp = wordsFrom('meson', 'setup', isWhole && '--wipe', folder, testOptions(project));
  const isReady = isWhole && isConfigured('meson', project, folder);
  return wordsFrom(!isReady && shellLine(setUp), shellLine(['meson', 'compile', '-C', folder]));
}
