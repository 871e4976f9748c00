// Suites that are plain Node scripts, for testing what surrounds a runner.
import { repositoryWith } from './project.js';

export const junit = (body) =>
  `<?xml version="1.0"?>\n<testsuites><testsuite name="cart">${body}</testsuite></testsuites>\n`;
export const passing = (name = 'adds') => `<testcase classname="cart" name="${name}" time="0.1"/>`;
export const failing = (name = 'totals', message = 'expected 3, got 4', line = 2) =>
  `<testcase classname="cart" name="${name}" file="cart.test.js" line="${line}"><failure message="${message}"/></testcase>`;
export const GREEN = junit(passing());
export const RED = junit(passing() + failing());

const PRELUDE = `const fs = require('fs'), cp = require('child_process');
const save = (name, text) => { fs.mkdirSync('out', { recursive: true }); fs.writeFileSync('out/' + name, text); };\n`;

/** A statement that writes a report. */
export const saving = (text, name = 'a.xml') => `save('${name}', ${JSON.stringify(text)});`;

export const suiteThat = (script, files = {}) =>
  repositoryWith({ 'suite.cjs': PRELUDE + script, 'cart.test.js': '\n\n\n', ...files });

export const INPUTS = { command: 'node suite.cjs', reports: 'out/*.xml' };
export const RUN = ['run', '--command', INPUTS.command, '--reports', INPUTS.reports];
