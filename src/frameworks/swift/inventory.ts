import path from 'node:path';
import type { Inventory } from '../framework.js';
import type { Project } from '../project.js';
import { testsIn } from './hook/declared.cjs';
import { isTestFile, manifestOf, whyLeftOut } from './package.js';

const packageOf = (top: Project, file: string): Project | undefined =>
  top
    .at(path.posix.dirname(file))
    .upwards()
    .find((folder) => folder.holds('Package.swift'));

export const inventory: Inventory = {
  mayDeclare: isTestFile,
  declared(top, file) {
    // Tests that only Xcode builds are not ours to miss.
    const tests = packageOf(top, file) ? testsIn(top.read(file) ?? '') : [];
    return (
      tests[0] && {
        line: tests[0].line,
        titles: tests.map(({ name }) => name),
        tools: ['swift', 'xcodebuild'],
        isKnown: false,
      }
    );
  },
  purposeOf(top, file) {
    const project = packageOf(top, file) ?? top;
    const condition = /^\s*(#if\b.*|@available\(.*)/m.exec(top.read(file) ?? '')?.[1];
    if (condition) return `it is marked \`${condition.trim()}\``;
    const [manifest, parts] = [manifestOf(project), project.nameOf(file).split('/')];
    const names = (text: string): boolean =>
      parts.some((part) => part !== 'Tests' && (text.includes(`"${part}"`) || text.includes(`/${part}"`)));
    if ((manifest.match(/\bexclude:\s*\[[^\]]*/g) ?? []).some(names)) return 'Package.swift excludes it';
    if (names(manifest.slice(manifest.search(/^\s*#?if\b|$(?![\s\S])/m))))
      return 'Package.swift has its target only under a condition';
    const isOfXcode =
      !names(manifest) &&
      project.files().some((each) => /\.xcodeproj\/|(^|\/)(project\.yml|Project\.swift)$/.test(each));
    return isOfXcode ? 'it belongs to an Xcode project' : project.once(whyLeftOut);
  },
  remedy: () => 'put it in the folder of a `.testTarget` of Package.swift',
};
