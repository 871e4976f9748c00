// AVA, tap, tape, uvu and Jasmine, as the tests set them up.
import { describe, test } from 'vitest';
import { cli } from './product.js';
import { EVERYTHING, install, repositoryWith } from './project.js';
import { toolchain } from './toolchains.js';

/** `folder` is the toolchain that has the version. */
export const installing =
  (id, folder = id) =>
  (project, more = []) =>
    install(install(project, [id], toolchain('npm', folder)), more);

/** Runs a project that has this test script and these files. */
export const runnerOf =
  (id, folder) =>
  (script, files, ...args) => {
    const manifest = { scripts: script && { test: script }, devDependencies: { [id]: '*' }, ...files['package.json'] };
    return cli(installing(id, folder)(repositoryWith({ ...files, 'package.json': manifest })), ['run', ...args]);
  };

export const namesOf = ({ failures }) => failures.map((failure) => failure.test_name);

/** For what takes too long for each change. */
export const costly = test.runIf(EVERYTHING);

/** The first of a runner's versions is for each change, and the others for when everything is asked for. */
export function forVersions(folders, declare) {
  for (const folder of EVERYTHING ? folders : folders.slice(0, 1)) describe.concurrent(folder, () => declare(folder));
}

const BODIES = {
  hang: 'await new Promise((done) => setTimeout(done, 100_000));',
  exit: 'process.exit(0);',
  mark: 'fs.appendFileSync("out.txt", NAME);',
};

/** What `frameworkContract` takes. `pass` and `fail` are assertions, and `declare` is what a test is declared with. */
export function contractOf(id, folder, { header, declare, argument = '', pass, fail, footer = '', line, ...more }) {
  const source = (tests) => {
    const declared = tests.map(({ name, does, tag }) => {
      const body = does === 'fail' ? fail : `${BODIES[does]?.replace('NAME', `'${name}'`) ?? ''} ${pass}`;
      return `${declare}('${name}${tag ? ` @${tag}` : ''}', async (${argument}) => { ${body} });`;
    });
    return [header, ...declared, footer].join('\n');
  };
  return {
    id,
    label: 'the contract',
    isCostly: true,
    failsAt: { file: 'test/math.test.js', line },
    path: (name) => `test/${name}.test.js`,
    broken: { source: '// one\nconst = 2;\n', line: 2, says: 'SyntaxError' },
    covered: 'src/math.js',
    coverageTools: ['c8'],
    hangSeconds: 12,
    setUp: installing(id, folder),
    source,
    ...more,
  };
}
