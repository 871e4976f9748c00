import { error, type Problem } from '../model/problem.js';

export const dependenciesMissing = (what: string, installCommand: string): Problem =>
  error('dependencies-missing', `Dependencies not installed: ${what}.`, `Run "${installCommand}" to install it.`);
