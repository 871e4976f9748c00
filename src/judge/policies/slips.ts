import { distance } from 'fastest-levenshtein';
import { type Names, namesIn } from '../../frameworks/names.js';

// A name that is missing may be one that no code under test can supply: a misspelt matcher, or a misspelt local name.

/** How each language says which name is missing, and from what. */
const LACKS = [
  /(?<owner>[\w$.]*(?:\([^()\n]*\)[\w$.]*)*)\.(?<name>[\w$]+)\)? is not a (?:function|constructor)/,
  /(?:module |type object )?'(?<owner>[\w.]+)'(?: object)? has no attribute '(?<name>\w+)'/,
  /undefined (?:local variable or )?method [`'](?<name>[\w?!]+)' for (?:an instance of |#<|class |module )?(?<owner>#<Class|[\w:]+)/,
  /Call to undefined (?:method (?<owner>[\w\\]+)::|function (?:\w+\\)*)(?<name>\w+)/,
  /\(type \*?(?<owner>[\w."]+) has no field or method (?<name>\w+)/,
  /\bundefined: (?:(?<owner>\w+)\.)?(?<name>\w+)/,
  /symbol: +(?:method|variable) (?<name>\w+)(?:.*\n.*location: +(?:class|interface|variable \w+ of type) (?<owner>[\w.]+))?/,
  /'(?<owner>[\w.]+)[^'\n]*' does not contain a definition for '(?<name>\w+)'/,
  /Property '(?<name>\w+)' does not exist on type '(?:typeof )?(?<owner>\w+)/,
  /(?:The name|Cannot find name|cannot find (?:value|function|macro)|Method not found:|Undefined name|Unresolved reference:?|The (?:method|getter|function)) ['`]?(?<name>\w+)/,
  /(?<name>[\w$]+)'? is not defined/,
];
/** These speak of nothing else. */
const OF_THE_TEST =
  /^(?:\w*Error: )?Invalid Chai property: (\w+)|^(?:E +)?fixture '(\w+)' not found|^(?:[\w\\]+: )?Undefined variable:? \$?(\w+)|'(\w+)' is not a valid assertion/m;

/** What a test's tools, or the language itself, are reached by. */
const TOOL =
  /^(assert|expect|should|chai|sinon|jest|vi|t|it|test|describe|cy|page|screen|userEvent|fireEvent|console|JSON|Math|Object|Array|Promise|pytest|unittest|mock|testing)(\.|$)/;
/** Testify's. Elsewhere `require` loads the code under test. */
const GO_TOOL = /^require(\.|$)/;
const TOOL_TYPE =
  /(^|[.:\\])(Assert(ions?)?|\w+(Assert|Assertions?|Matchers)|Is|Has|Does|Throws|Mockito|ExpectationTarget|Expectation)$|^(Minitest|RSpec::(Matchers|Mocks))\b/;
/** The owner of a name that a test uses bare, or on itself. */
const TEST_ITSELF = /^(Test[A-Z_]\w*|RSpec::ExampleGroups.*|#<Class|.*(Tests?|TestCase|Spec|IT))$/;
const MATCHER = /^((assert|refute)([A-Z_]|$)|(must|wont)_|expect$|fail(If|Unless))/;
/** What tests use bare, by the ending of their file. */
const TOOL_WORDS: [RegExp, string][] = [
  [/\.[cm]?[jt]sx?$/, 'assert expect describe require beforeEach afterEach beforeAll afterAll'],
  [/\.py$/, 'pytest unittest'],
  [/\.rb$/, 'expect eql equal include raise_error be_within contain_exactly have_attributes assert assert_equal'],
  [/\.dart$/, 'expect equals isTrue isFalse isNull isEmpty throwsA'],
  [/\.(rs|go)$/, 'assert assert_eq assert_ne require'],
  [/\.(java|kt|cs)$/, 'Assert Assertions assertEquals assertTrue assertFalse assertThat assertThrows'],
];

const toolWordsOf = (file: string): string[] => TOOL_WORDS.find(([ending]) => ending.test(file))?.[1].split(' ') ?? [];

const sorted = (name: string): string => [...name].sort().join('');

/** One letter is wrong, or two have changed places. `Cart` beside `cart` is no slip. */
function isNear(name: string, known: string): boolean {
  if (name === known || Math.max(name.length, known.length) < 3 || /^[A-Z]/.test(name) !== /^[A-Z]/.test(known))
    return false;
  const edits = distance(name, known);
  return edits === 1 || (edits === 2 && sorted(name) === sorted(known));
}

function isSlipAmong(name: string, { variables, functions, calls }: Names): boolean {
  // `items = item()` and `cart = carts.first()` are no slips.
  const known = calls.some((call) => call === name || call.endsWith(`.${name}`))
    ? functions
    : [...functions, ...variables];
  return known.some((each) => isNear(name, each));
}

/** The name that the test itself has got wrong, if that is what `text` tells of. `source` is that of the test's `file`. */
export function slipIn(text: string, file = '', source = ''): string | undefined {
  const plain = OF_THE_TEST.exec(text)?.slice(1).find(Boolean);
  if (plain) return plain;
  const { owner: given = '', name } = LACKS.map((pattern) => pattern.exec(text)?.groups).find(Boolean) ?? {};
  if (!name) return undefined;
  const [owner, names] = [given.replace(/\([^()]*\)/g, ''), namesIn(file, source)];
  const isTool = (path: string): boolean =>
    (TOOL.test(path) || (file.endsWith('.go') && GO_TOOL.test(path))) &&
    !names.assigned.includes(path.split('.')[0] ?? '');
  if (isTool(owner) || TOOL_TYPE.test(owner) || /\bexpect\)?\(\.\.\.\)/.test(text)) return name;
  // A bundler renames what is imported, so only the source shows whose method it is.
  const calls = names.calls.filter((call) => call.endsWith(`.${name}`));
  if (calls.length > 0 && calls.every(isTool)) return name;
  if (owner && !TEST_ITSELF.test(owner)) return undefined;
  // In these languages a bare name is never looked up on the test's own class.
  if (owner && /\.(py|php)$/.test(file) && source.includes(`class ${owner.split('\\').at(-1)}`)) return name;
  const isMisspeltTool = !/^assets?$/i.test(name) && toolWordsOf(file).some((word) => isNear(name, word));
  const isLoneValue =
    /^[a-z]/.test(name) &&
    text.includes(' is not defined') &&
    source.includes(name) &&
    !/^from \S+ import \*/m.test(source) &&
    !names.calls.some((call) => call.split('.')[0] === name);
  return MATCHER.test(name) || isMisspeltTool || isLoneValue || isSlipAmong(name, names) ? name : undefined;
}
