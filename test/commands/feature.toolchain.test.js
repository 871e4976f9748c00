import { featureStories } from '../helpers/feature.js';

featureStories({
  label: 'pytest',
  base: { 'pytest.ini': '[pytest]\n' },
  file: (name) => `test_${name}.py`,
  tests: {
    pass: 'def test_adds(): pass\n',
    skip: 'import pytest\ndef test_joins(): pytest.skip()\n',
    fail: 'def test_totals(): assert 4 == 5\n',
    undefined: "# IMPORT\ndef test_joins(): join('a')\n",
  },
  mend: 'from os.path import join',
});
