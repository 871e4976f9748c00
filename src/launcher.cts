#!/usr/bin/env node
// Starts the CLI's bundle with V8's code cache, since compiling it is a quarter of a short run. Node has such a cache
// of its own only from version 22.

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';

const bundle = path.join(__dirname, 'bundle.js');
const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
const home = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && path.join(HOME, '.cache'));
const file =
  home && path.isAbsolute(home) ? path.join(home, 'test-runner', `${process.version}-${process.arch}.v8`) : undefined;
const source = readFileSync(bundle);

/** V8 checks neither that a cache is of this source, nor that it is whole, so this stands before it in the file. */
const sealOf = (cache: Buffer): Buffer => createHash('sha256').update(source).update(cache).digest();
const SEAL_BYTES = 32;

function load(from: string): Buffer | undefined {
  try {
    const stored = readFileSync(from);
    const cache = stored.subarray(SEAL_BYTES);
    return sealOf(cache).equals(stored.subarray(0, SEAL_BYTES)) ? cache : undefined;
  } catch {
    return undefined;
  }
}

function save(to: string, cache: Buffer): void {
  try {
    mkdirSync(path.dirname(to), { recursive: true });
    writeFileSync(`${to}.${process.pid}`, Buffer.concat([sealOf(cache), cache]));
    renameSync(`${to}.${process.pid}`, to);
  } catch {
    // The next run compiles again.
  }
}

const cachedData = file ? load(file) : undefined;
const script = new Script(`(function (require, module, __dirname) {${source}\n})`, { filename: bundle, cachedData });
// At the end, the cache also holds the functions that were compiled as they were called.
if (file && (!cachedData || script.cachedDataRejected)) process.on('exit', () => save(file, script.createCachedData()));
script.runInThisContext()(require, module, __dirname);
