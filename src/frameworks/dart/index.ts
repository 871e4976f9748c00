import { runnerOf } from './runner.js';

export const dart = runnerOf('dart', 'dart-lang/setup-dart');
