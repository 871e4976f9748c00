import { runnerOf } from '../dart/runner.js';

export const flutter = runnerOf('flutter', 'subosito/flutter-action');
