// Builds dist/page/start.html: all of report.html that is the same for every run. A run adds its data after that.

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** `bundled` is a folder with the page's code as one module, and the licences of its libraries. */
export function buildPage(source, bundled, target) {
  const read = (folder, name) => readFileSync(path.join(folder, name), 'utf8').replaceAll('\r\n', '\n');
  const style = read(source, 'style.css').replace(/\n\s+/g, ' ');
  const script = read(bundled, 'index.js');
  if (/<\/script|<!--/i.test(script)) throw new Error("The page's code would end its own element.");
  // The browser itself then keeps the page from loading anything, and from running any other code.
  const policy = `default-src 'none'; img-src data:; style-src ${hashOf(style)}; script-src ${hashOf(script)}; base-uri 'none'; form-action 'none'`;
  mkdirSync(target);
  writeFileSync(
    path.join(target, 'start.html'),
    `<!doctype html>
<!-- A report of test-runner. Its code is under these licences:

${read(bundled, 'THIRD-PARTY-NOTICES.txt').trim()}
-->
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Test results</title>
<style>${style}</style>
<script type="module">${script}</script>
</head>
<body>
`,
  );
}
