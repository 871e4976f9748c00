import { expect, test } from 'vitest';
import { shell } from '../helpers/product.js';
import { commit, folderWith, git, ON_WINDOWS, ROOT, repositoryWith } from '../helpers/project.js';

test.skipIf(ON_WINDOWS)('v1 follows the latest release of version 1, and no earlier one', async () => {
  const [origin, folder] = [folderWith(), repositoryWith()];
  git(origin, 'init', '-q', '--bare');
  git(folder, 'remote', 'add', 'origin', origin);
  for (const release of ['v1.9.0', 'v1.10.0', 'v1.9.1', 'v1.11.0-rc.1', 'v2.0.0']) {
    git(commit(folder), 'tag', '-a', '-m', release, release);
    expect(await shell(folder, `bash "${ROOT}/scripts/move-major-tag.sh" ${release}`)).toMatchObject({ code: 0 });
  }
  expect(git(origin, 'rev-parse', 'v1', 'v2')).toBe(git(folder, 'rev-parse', 'v1.10.0^{commit}', 'v2.0.0^{commit}'));
});
