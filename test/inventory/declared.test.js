import { expect, test } from 'vitest';
import { Project } from '../../src/frameworks/project.ts';
import { inventoryOf } from '../../src/inventory/candidates.ts';
import { repositoryInMemory } from '../helpers/memory.js';

const declared = (file, source) =>
  inventoryOf(file)?.declared(new Project(repositoryInMemory({ [file]: source }), '.'), file);

test.each([
  ['a.spec.ts', "\ndescribe('cart', () => { it.each([1])('adds %i', () => {}); });", 2, ['adds ']],
  ['test/a.js', "require('node:test')('adds', () => {});", 1, ['adds']],
  ['a_test.ts', "Deno.test('adds', () => {});", 1, ['adds']],
  ['test/a.js', 'cases.forEach((each) => { it(each.name, () => {}); });', 1, []],
  ['tests/tax.py', '\n\nasync def test_adds():\n    pass', 3, ['test_adds']],
  ['a_tests.py', 'class Cart(unittest.TestCase):\n\n    def test_adds(self): pass', 3, ['test_adds']],
  ['spec/tax.rb', "RSpec.describe 'tax' do\n  it 'adds' do end\nend", 2, ['adds']],
  ['test/a.rb', 'class A < Minitest::Test\n  def test_adds; end\nend', 2, ['test_adds']],
  ['a_test.go', 'package a\nfunc TestAdds(t *testing.T) {}', 2, ['TestAdds']],
  ['src/a.rs', '#[tokio::test]\n#[should_panic]\nasync fn adds() {}', 1, ['adds']],
  ['src/test/kotlin/A.kt', 'class A {\n  @Test fun `adds up`() {}\n}', 2, ['A', 'adds up']],
  ['T/ATests.cs', 'public class A {\n  [Theory, InlineData(1)]\n  public async Task Adds(int a) {}\n}', 2, ['Adds']],
  ['tests/A.php', '<?php\nfinal class A extends TestCase {\n  public function testAdds() {}\n}', 3, ['testAdds']],
  ['test/a.dart', "void main() {\n  test('adds', () {});\n}", 2, ['adds']],
  ['CMakeLists.txt', 'project(a)\nadd_test(NAME a COMMAND a)', 2, []],
  ['doc/index.rst', 'Carts\n.. testcode::\n\n   add()', 2, []],
])('%s declares a test: %j', (file, source, line, titles) => {
  for (const text of [source, source.replaceAll('\n', '\r\n')])
    expect(declared(file, text)).toMatchObject({ line, titles });
});

test.each([
  ['a helper', 'test/shared.js', "export function behaves() { it('adds', () => {}); }"],
  ['a comment', 'a.test.js', "// it('adds', () => {});"],
  ['a runner of its own', 'test/a.js', "function test(name, body) { body(); }\ntest('adds', () => {});"],
  ['a template', 'test/a.js', "it('<%= name %>', () => { <% if (a) { %> });"],
  ['a mixin', 'tests/base.py', 'class StoreTests:\n    def test_adds(self): pass'],
  ['a fixture', 'tests/helpers.py', '@pytest.fixture\ndef test_client(): pass'],
  ['quoted source', 'tests/data.py', 'SOURCE = """\ndef test_adds(): pass\n"""'],
  ['a program', 'tools/test_db.py', "def test_connection(): pass\nif __name__ == '__main__':\n    test_connection()"],
  ['library code', 'stats/normal.py', 'def test_normality(): pass'],
  ['shared examples', 'spec/support/a.rb', "RSpec.shared_examples 'a' do\n  it 'adds' do end\nend"],
  ['a benchmark', 'a_test.go', 'func BenchmarkA(b *testing.B) {}\nfunc TestMain(m *testing.M) {}'],
  ['an input of a compile test', 'tests/ui/a.rs', '#[test]\nfn takes(n: i32) {}'],
  ['a macro', 'src/a.rs', 'macro_rules! checks {\n  () => { #[test] fn adds() {} };\n}'],
  ['documentation', 'src/a.rs', '/// #[test]\n/// fn adds() {}'],
  ['an abstract class', 'src/test/java/A.java', 'public abstract class A { @Test public void adds() {} }'],
  ['an abstract class', 'T/ATests.cs', 'public abstract class A {\n  [Fact] public void Adds() {}\n}'],
])('%s declares none: %s', (_, file, source) => expect(declared(file, source)).toBeUndefined());

test("Conan's recipe for testing a package holds no test of Python", () =>
  expect(
    declared('test_package/conanfile.py', 'class TestPackage(ConanFile):\n    def test(self): pass'),
  ).toBeUndefined());
