import path from 'node:path';
import { cleanEnv } from './product.js';

if (!process.env.TOOLCHAINS) throw new Error('Run these tests with "npm run test:toolchains".');

/** A folder that scripts/toolchains.sh has filled. */
export const toolchain = (...parts) => path.join(process.env.TOOLCHAINS, ...parts);

export const withOnPath = (folder) => ({ PATH: `${folder}${path.delimiter}${cleanEnv.PATH}` });
