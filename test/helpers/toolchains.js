import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { cleanEnv } from './product.js';
import { folderWith } from './project.js';

if (!process.env.TOOLCHAINS) throw new Error('Run these tests with "npm run test:toolchains".');

/** A folder that scripts/toolchains.sh has filled. */
export const toolchain = (...parts) => path.join(process.env.TOOLCHAINS, ...parts);

export const withOnPath = (folder) => ({ PATH: `${folder}${path.delimiter}${cleanEnv.PATH}` });

let mavenRepository;

/** The files with which a Maven build sees Debian's packages as its only repository. */
export function offlineMaven() {
  if (!mavenRepository) {
    mavenRepository = folderWith();
    execFileSync('bash', [
      '-c',
      'cp -rL /usr/share/maven-repo/. "$0" 2>/dev/null; test -d "$0/junit"',
      mavenRepository,
    ]);
  }
  return { '.mvn/maven.config': `--offline -Dmaven.repo.local=${mavenRepository}` };
}
