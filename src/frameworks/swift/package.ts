import { codeOf, QUOTING_AS_IN_C } from '../declared.js';
import type { Project } from '../project.js';

export const manifestOf = (project: Project): string => codeOf(project.read('Package.swift') ?? '', QUOTING_AS_IN_C);

export const isTestFile = (file: string): boolean =>
  file.endsWith('.swift') && /test|spec/i.test(file) && !/(^|\/)\.build\//.test(file);

/** Why `swift test` is not how a package is tested, if it is not. */
export function whyLeftOut(project: Project): string | undefined {
  const manifest = manifestOf(project);
  const needsUikit = (file: string): boolean =>
    project.says(file, /^(@\w+ )?import (UIKit|Flutter|Capacitor)\b/m) && !project.says(file, /^#if\b/m);
  const isForPhones = /\.(iOS|tvOS|watchOS|visionOS)\(/.test(manifest) && !/\.macOS\(/.test(manifest);
  if (isForPhones && project.files().some((file) => file.endsWith('.swift') && needsUikit(file)))
    return 'it builds only for iOS, so its tests need `xcodebuild`';
  const owner = project
    .upwards()
    .find((folder) => folder.has('pubspec.yaml'))
    ?.path('pubspec.yaml');
  if (owner) return `it builds a part of ${owner}`;
  return /"bindings\/swift\b/.test(manifest) ? 'it is a binding of a library in another language' : undefined;
}
