import { expect, test } from 'vitest';
import { Reproducer } from '../../src/record/failure/reproduce.ts';
import { Checkout } from '../../src/repository/checkout.ts';
import { folderWith } from '../helpers/project.js';

test.for([
  ['pytest', 'test_a.py', '-q -W error -m slow', 'pytest -W error -m slow test_a.py::a'],
  ['cargo', 'a.rs', '--quiet -- --include-ignored', '-- --exact a --include-ignored'],
  ['phpunit', 'ATest.php', '--colors -c tools/phpunit.xml', 'phpunit -c tools/phpunit.xml --filter'],
  ['rspec', 'a_spec.rb', '--color -Iapp --require helper', 'rspec -Iapp --require helper a_spec.rb'],
  ['maven', 'ATest.java', '-B -Pslow test', 'mvn test -Pslow '],
  ['go', 'a/a_test.go', '-v -mod=vendor ./...', 'go test -mod=vendor ./a'],
])('a rerun under %s keeps the flags without which it may pass', ([runner, file, flags, expected]) => {
  const call = { framework: runner, directory: '.', args: flags.split(' '), env: {} };
  const reproducer = new Reproducer(new Checkout(folderWith()), () => [call]);
  expect(reproducer.lineFor({ titles: ['a'] }, file, { runner, bases: ['.'] })).toContain(expected);
});
