// For each runner, a project with one typo in its source, and what a run of it must tell.
import { cli, shell } from './product.js';
import { folderWith, read } from './project.js';

const PASSWORD = 'hunter2-hunter2';

/**
 * Each project has a test that passes and prints "order 16"; one that prints "order 17", "late 17" to standard error
 * and a secret, and meets the typo; one that prints a flood and meets it; and one whose error has the cause "no stock".
 */
export async function expectOneCause(expect, folder, { origin, env, hasStderr = true, hasCause = true }) {
  const out = folderWith();
  const result = await cli(folder, ['run', '--output-dir', out], { ...env, DB_PASSWORD: PASSWORD });
  const named = (word) => result.failures.find(({ test_name: name }) => name.toLowerCase().includes(word));
  const [prints, floods, summary] = [named('prints'), named('floods'), read(out, 'summary.md')];
  expect(result).toMatchObject({ errors: [], summary: { passed: 1, failed: 2 + Number(hasCause) } });
  expect(prints.output.split('\n').sort()).toEqual(hasStderr ? ['late 17', 'order 17 ***'] : ['order 17 ***']);
  expect(floods.output).toMatch(/^…[\d\s]+ 2999\s*$/);
  for (const failure of [prints, floods]) expect(`${failure.origin.file_path}:${failure.origin.line}`).toBe(origin);
  if (hasCause) expect(named('wraps').error_message).toMatch(/\nCaused by: .*no stock/);
  expect(summary).toContain(`**2 tests failed with one error** at ${origin}`);
  expect(summary).not.toMatch(/node_modules|node:internal|\/gems\/|\/lib\/(python|ruby)|at org\.(junit|gradle)/);
  const rerun = await shell(folder, prints.reproduce, env);
  expect([rerun.code > 0, rerun.stdout + rerun.stderr]).toEqual([
    true,
    expect.stringMatching(/redcue|by zero|ArithmeticException/),
  ]);
  expect(rerun.stdout + rerun.stderr).not.toContain('2999');
  return result;
}

const CAUSE = "new RangeError('no stock')";
const ODD = `prints "a" (it's $5) [b]+ c|d \\\\ é`;

/** `header` gives it `describe` and `it`. Some runners keep only a plain cause, and not the members of an aggregate. */
export const inJavaScript = (header = '', file = 'test/cart.test.js', hasPlainCause = false) => ({
  'src/cart.js': 'exports.total = (lines) => {\n  return lines.redcue((a, b) => a + b);\n};\n',
  [file]: `${header}
const { total } = require('../src/cart.js');
describe('cart (all)', () => {
  it('passes', () => { console.log('order 16'); });
  it(\`${ODD}\`, async () => {
    console.log('order 17', process.env.DB_PASSWORD);
    await new Promise((done) => setTimeout(done, 5));
    process.stderr.write(Buffer.from('late 17\\n'));
    total([1]);
  });
  it('floods', () => { console.log(Array.from({ length: 3000 }, (_, n) => '0'.repeat(30) + ' ' + n).join('\\n')); total([2]); });
  it('wraps', () => { throw new Error('no order', { cause: ${hasPlainCause ? CAUSE : `new AggregateError([${CAUSE}])`} }); });
});
`,
});

export const IN_PYTHON = {
  'cart.py': 'def total(lines):\n    return lines.redcue()\n',
  'tests/__init__.py': '',
  'tests/test_cart.py': `import os, sys, unittest
from cart import total
class Cart(unittest.TestCase):
    def test_a_passes(self): print("order 16")
    def test_prints(self):
        print("order 17", os.environ.get("DB_PASSWORD"))
        print("late 17", file=sys.stderr)
        total([1])
    def test_floods(self):
        for n in range(3000): print("0" * 30, n)
        total([2])
    def test_wraps(self):
        raise RuntimeError("no order") from ValueError("no stock")
`,
};

const inRuby = (start) => ({
  'lib/cart.rb': 'def total(lines)\n  lines.redcue(:+)\nend\n',
  source: `require_relative '../lib/cart'
${start} 'cart (all)' do
  it('passes') { puts 'order 16' }
  it(%q{${ODD}}) { puts "order 17 #{ENV['DB_PASSWORD']}"; warn 'late 17'; total([1]) }
  it('floods') { 3000.times { |n| puts "#{'0' * 30} #{n}" }; total([2]) }
  it('wraps') { begin; raise ArgumentError, 'no stock'; rescue ArgumentError; raise 'no order'; end }
end
`,
});
const placed = (file, { source, ...others }) => ({ ...others, [file]: source });
export const IN_RSPEC = placed('spec/cart_spec.rb', inRuby('RSpec.describe'));
export const IN_MINITEST = placed('test/cart_test.rb', inRuby("require 'minitest/autorun'\ndescribe"));

export const IN_PHP = {
  'phpunit.xml':
    '<phpunit bootstrap="src/cart.php"><testsuites><testsuite name="a"><directory>tests</directory></testsuite></testsuites></phpunit>',
  'src/cart.php': '<?php\nfunction total($lines) { return array_redcue($lines); }\n',
  'tests/CartTest.php': `<?php
class CartTest extends PHPUnit\\Framework\\TestCase {
  static function rows() { return ['it\\'s "a" (b)/c' => [1]]; }
  function test_passes() { echo "order 16\\n"; $this->assertTrue(true); }
  /** @dataProvider rows */
  function test_prints($n) { echo 'order 17 ', getenv('DB_PASSWORD'), "\\n"; total([$n]); }
  function test_floods() { for ($n = 0; $n < 3000; $n++) echo str_repeat('0', 30), " $n\\n"; total([2]); }
  function test_wraps() { throw new RuntimeException('no order', 0, new LogicException('no stock')); }
}
`,
};

export const IN_JAVA = {
  'src/main/java/sample/Calc.java':
    'package sample;\npublic class Calc {\n  public static int total(int n) { return n / (n - n); }\n}\n',
  'src/test/java/sample/CalcTest.java': `package sample;
import org.junit.Test;
public class CalcTest {
  @Test public void passes() { System.out.println("order 16"); }
  @Test public void prints() { System.out.println("order 17 " + System.getenv("DB_PASSWORD")); System.err.println("late 17"); Calc.total(1); }
  @Test public void floods() { for (int n = 0; n < 3000; n++) System.out.println("000000000000000000000000000000 " + n); Calc.total(2); }
  @Test public void wraps() { throw new IllegalStateException("no order", new RuntimeException("no stock")); }
}
`,
};

export const IN_RUST = {
  'Cargo.toml': '[package]\nname = "cart"\nversion = "0.1.0"\nedition = "2021"\n',
  'src/lib.rs': 'pub fn total(n: i32) -> i32 {\n    n / (n - n)\n}\n',
  'tests/cart.rs': `#[test] fn passes() { println!("order 16"); }
#[test] fn prints() { println!("order 17 {}", std::env::var("DB_PASSWORD").unwrap_or_default()); eprintln!("late 17"); cart::total(1); }
#[test] fn floods() { for n in 0..3000 { println!("{:030} {n}", 0); } cart::total(2); }
`,
};
