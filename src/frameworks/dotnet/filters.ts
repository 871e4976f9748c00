import { unique } from '../../support/collections.js';
import { escapeRegExp } from '../../support/text.js';
import type { TestClass } from './classes.js';
import type { TestFramework } from './test-project.js';

/** A selection in .NET's terms. Each list that is not empty must be met by one of its items. */
export interface Wanted {
  classes: TestClass[];
  /** Parts of a fully qualified name. */
  texts: string[];
  traits: { key: string; value: string }[];
  /** In place of the above: exactly this method. */
  one?: { className: string; method: string; hasArguments: boolean };
  /** Every class of the project. */
  all: TestClass[];
}

export function wantedOf(
  all: TestClass[],
  files: readonly string[],
  filters: readonly string[],
  tags: readonly string[],
): Wanted {
  const traitOf = (tag: string): Wanted['traits'][number] => {
    const [, key = 'Category', value = tag] = /^([^=]+)=(.+)$/.exec(tag) ?? [];
    return { key, value };
  };
  return {
    all,
    classes: all.filter(({ file }) => files.includes(file)),
    texts: filters.map((filter) => filter.replace(/ [›>] |::/g, '.')),
    traits: tags.map(traitOf),
  };
}

const contains = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase());

/** The expression of VSTest, which MSTest and NUnit also take on Microsoft.Testing.Platform. */
export function filterExpression(
  { classes, texts, traits, all, one }: Wanted,
  framework: TestFramework,
): string | undefined {
  const escaped = (text: string): string => text.replace(/[\\()&|=!~]/g, '\\$&');
  // NUnit makes the arguments part of the name, and cannot parse a lone parenthesis.
  if (one)
    return `FullyQualifiedName${framework === 'nunit' && one.hasArguments ? '~' : '='}${escaped(`${one.className}.${one.method}`)}`;
  const names = unique(classes.map(({ fullName }) => fullName));
  const lookAlikes = unique(all.map(({ fullName }) => fullName)).filter(
    (other) => names.some((name) => contains(other, name)) && !names.some((name) => contains(name, other)),
  );
  // NUnit's adapter minds the letter case, so it also gets each text as the sources spell it.
  const spellings = (text: string): string[] =>
    all.flatMap(({ fullName, methods }) =>
      methods.flatMap((method) => new RegExp(escapeRegExp(text), 'i').exec(`${fullName}.${method}`)?.[0] ?? []),
    );
  const parts = framework === 'nunit' ? unique([...texts, ...texts.flatMap(spellings)]) : texts;
  const category = framework.startsWith('xunit') ? 'Category' : 'TestCategory';
  const demands = [
    names.map((name) => `FullyQualifiedName~${escaped(name)}`),
    ...lookAlikes.map((name) => [`FullyQualifiedName!~${escaped(name)}`]),
    parts.map((text) => `FullyQualifiedName~${escaped(text)}`),
    traits.map(({ key, value }) => `${key === 'Category' ? category : escaped(key)}=${escaped(value)}`),
  ].filter((any) => any.length > 0);
  return (
    demands.map((any) => (any.length > 1 && demands.length > 1 ? `(${any.join('|')})` : any.join('|'))).join('&') ||
    undefined
  );
}

/**
 * A path cannot say "in the class's name or in the method's", so the sources decide which of them a text is in.
 * If it is in both, the path may take in more than was asked for.
 */
function segmentsOf({ classes, texts, all }: Wanted): { classes: TestClass[]; methods: string[]; isExact: boolean } {
  const scope = classes.length > 0 ? classes : all;
  const isNamed = (name: string): boolean => texts.some((text) => contains(name, text));
  const whole = scope.filter(({ fullName }) => isNamed(`${fullName}.`));
  const inPart = scope.filter(
    (each) => !whole.includes(each) && each.methods.some((method) => isNamed(`${each.fullName}.${method}`)),
  );
  if (whole.length > 0 && inPart.length === 0) return { classes: whole, methods: [], isExact: true };
  const methods = texts.map((text) => (text.includes('.') ? `${text.split('.').at(-1)}*` : `*${text}*`));
  if (whole.length === 0 && !texts.some((text) => text.includes('.'))) return { classes, methods, isExact: true };
  return {
    classes: [...whole, ...inPart],
    methods: [...methods, ...whole.flatMap((each) => each.methods)],
    isExact: false,
  };
}

/** `/assembly/namespace/class/method`, which xUnit v3 and TUnit write alike. For xUnit, traits are one more segment. */
function treePath(wanted: Wanted, beforeTraits: '' | '/'): string {
  const { classes, methods } = segmentsOf(wanted);
  const anyOf = (items: readonly string[]): string =>
    unique(items).length > 1
      ? unique(items)
          .map((item) => `(${item})`)
          .join('|')
      : (items[0] ?? '*');
  const traits =
    wanted.traits.length > 0
      ? `${beforeTraits}[${anyOf(wanted.traits.map(({ key, value }) => `${key}=${value}`))}]`
      : '';
  const isAmbiguous = wanted.all.some(
    (other) => !classes.includes(other) && classes.some(({ name }) => name === other.name),
  );
  const namespaces =
    isAmbiguous && classes.every(({ namespace }) => namespace) ? classes.map(({ namespace }) => namespace) : [];
  const last = anyOf((methods.length > 0 ? methods : ['*']).map((method) => method + traits));
  return `/*/${anyOf(namespaces)}/${anyOf(classes.map(({ name }) => name))}/${last}`;
}

function xunitFlags(wanted: Wanted): string[] {
  const { classes, texts, traits } = wanted;
  const lists: [string, string[]][] = [
    ['--filter-class', unique(classes.flatMap(({ fullName }) => [fullName, `${fullName}+*`]))],
    ['--filter-method', texts.map((text) => `*${text}*`)],
    ['--filter-trait', traits.map(({ key, value }) => `${key}=${value}`)],
  ];
  const used = lists.filter(([, values]) => values.length > 0);
  const { isExact, methods } = segmentsOf(wanted);
  // Flags of different kinds must all hold too, which serves where no one query says the same.
  return used.length > 1 && isExact && methods.length <= 1 ? ['--filter-query', treePath(wanted, '/')] : used.flat(2);
}

/** The words that select tests on Microsoft.Testing.Platform. */
export function platformFilter(wanted: Wanted, framework: TestFramework): string[] {
  const expression = filterExpression(wanted, framework);
  if (!expression) return [];
  const { one } = wanted;
  if (framework === 'xunit3') return one ? ['--filter-method', `${one.className}.${one.method}`] : xunitFlags(wanted);
  if (framework === 'tunit' && one)
    return ['--treenode-filter', `/*/*/${one.className.split('.').at(-1)}/${one.method}`];
  return framework === 'tunit' ? ['--treenode-filter', treePath(wanted, '')] : ['--filter', expression];
}
