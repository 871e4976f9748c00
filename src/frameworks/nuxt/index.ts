import type { Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { outlineOf, usesModule } from '../javascript/outline.js';
import { dependenciesOf } from '../javascript/packages.js';
import { vitest } from '../vitest/index.js';
import { afterTest } from '../words.js';

export const nuxt: Framework = {
  ...vitest,
  id: 'nuxt',
  about: {
    ...vitest.about,
    evidence: ['nuxt.config.*'],
    tag: 'A declared tag, or `@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: 'As the project has set it up',
    versionsRun: '4',
  },
  recognise: (words) => afterTest(words, 'nuxt', 'nuxi'),
  detect(project) {
    const config = project.find(/^nuxt\.config\./);
    // A project that configures Vitest has set Nuxt up there, and `nuxt test` would build and serve the app once more.
    if (!config || !dependenciesOf(project).includes('@nuxt/test-utils') || project.find(/^vitest\.config\./))
      return undefined;
    // `nuxt test` starts the app for tests that do not call `setup` themselves.
    const needsApp = (file: string): boolean =>
      usesModule(project, file, '@nuxt/test-utils', '@nuxt/test-utils/e2e') &&
      !outlineOf(project, file)?.calls.includes('setup');
    if (!project.ownFiles().filter(vitest.isTestFile).some(needsApp)) return undefined;
    const reason = `${config} is there, with tests that need the app to be started`;
    return { command: js.runProgram(project, 'nuxt', 'test'), reason, strength: 4 };
  },
  // Nuxt imports much by itself.
  selects: undefined,
  explains: { ...vitest.explains, notInstalled: (project) => js.packageNotInstalled(project, 'nuxt') },
  // It takes neither a file, nor a name, nor a flag.
  reruns: { command: (_test, _file, project) => js.runProgram(project, 'nuxt', 'test') },
};
