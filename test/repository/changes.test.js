import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { WHOLE_FILE } from '../../src/model/change.ts';
import { changesSince } from '../../src/repository/changes.ts';
import { Checkout } from '../../src/repository/checkout.ts';
import { addedLines } from '../../src/support/diff.ts';
import { commit, folderWith, git, ON_WINDOWS, write } from '../helpers/project.js';

const numbered = (count) => Array.from({ length: count }, (_, n) => `line ${n + 1}\n`).join('');

function changesOf(before, change) {
  const folder = commit(folderWith(before));
  change(folder);
  return changesSince(new Checkout(folder), 'HEAD');
}

test.for([
  'plain.js',
  'b/a b/with space.js',
  'größe/日本語.js',
  "it's.js",
  '__proto__',
  ...(ON_WINDOWS ? [] : ['say "é".js', 'back\\slash\\t.js', 'tab\tand\nline end\x01.js', 'ends with\\']),
])('the new lines of %j are found under that name', async (name) => {
  const changed = await changesOf({ [name]: 'a\nb\n' }, (folder) => write(folder, { [name]: 'a\nnew\nb\n' }));
  expect(Object.entries(changed)).toEqual([[name, [[2, 2]]]]);
});

test.skipIf(ON_WINDOWS).for(["a'", 'a"', 'a ', 'a 2020-01-02 03:04:05 +0100.js'])(
  'all of %j counts as new, and none of it as a change to its near namesake',
  async (name) => {
    const changed = await changesOf({ a: 'a\n', [name]: 'a\n' }, (folder) =>
      write(folder, { a: 'new\na\n', [name]: 'a\nnew\n' }),
    );
    expect(changed).toEqual({ a: [[1, 1]], [name]: [WHOLE_FILE] });
  },
);

test('of a file that was moved, only the edited lines are new', async () => {
  const changed = await changesOf({ 'old.js': numbered(20), 'same.js': 'other\n', 'gone.js': 'a\n' }, (folder) => {
    git(folder, 'mv', 'old.js', 'né.js');
    git(folder, 'mv', 'same.js', 'moved.js');
    fs.rmSync(path.join(folder, 'gone.js'));
    write(folder, { 'né.js': numbered(20).replace('line 7\n', 'seven\n'), 'untracked.js': '' });
  });
  expect(changed).toEqual({
    'old.js': [],
    'né.js': [[7, 7]],
    'same.js': [],
    'moved.js': [],
    'gone.js': [],
    'untracked.js': [WHOLE_FILE],
  });
});

test('lines that look like parts of a diff are lines, and so is a last one without an end', async () => {
  const changed = await changesOf({ a: '-- a/x\nkept\nend', b: 'b\r\n' }, (folder) =>
    write(folder, { a: '++ b/b\n@@ -1 +9 @@\n\rdiff --git a/b b/b\nkept\nlast', b: 'b\r\nnew\r\n' }),
  );
  expect(changed).toEqual({
    a: [
      [1, 3],
      [5, 5],
    ],
    b: [[2, 2]],
  });
});

test("GitHub's hunks have context, and no head", () => {
  expect(addedLines('@@ -1,3 +1,4 @@\n one\n-two\n+2\n+3\n four\n@@ -9 +10,2 @@ f()\n ten\n+11')).toEqual([
    [2, 3],
    [11, 11],
  ]);
});
