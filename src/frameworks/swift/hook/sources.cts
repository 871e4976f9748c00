import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isInside, realPath } from '../../hooks/selection.cjs';
import { HOOKS_DIRECTORY } from '../../hooks/settings.cjs';
import { type SwiftTest, testsIn } from './declared.cjs';

export type PlacedTest = SwiftTest & { file: string };

/** The tests that a package's sources declare. XCTest names no file for a test that passes. */
export function declaredIn(folder: string): PlacedTest[] {
  const files: string[] = JSON.parse(readFileSync(path.join(HOOKS_DIRECTORY, 'swift-sources.json'), 'utf8'));
  return files
    .filter((file) => existsSync(file) && isInside(folder, realPath(file)))
    .flatMap((file) => testsIn(readFileSync(file, 'utf8')).map((test) => ({ ...test, file })));
}
