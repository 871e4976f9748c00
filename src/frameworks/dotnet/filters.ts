import type { ReportedTest } from '../../model/reported-test.js';
import { unique } from '../../support/collections.js';
import { escapeRegExp } from '../../support/text.js';
import type { Request } from '../framework.js';
import { classesOf, type TestClass } from './classes.js';
import type { TestProject } from './test-project.js';

/** A selection in .NET's terms. Each list that is not empty must be met by one of its items. */
export interface Wanted {
  classes: TestClass[];
  /** Parts of a fully qualified name. */
  texts: string[];
  traits: [key: string, value: string][];
  /** Every class of the project. */
  all: TestClass[];
}

export function wantedOf(project: TestProject, { files, filters, tags }: Request): Wanted {
  const all = files.length + filters.length > 0 ? classesOf(project) : [];
  return {
    all,
    classes: all.filter(({ file }) => files.includes(file)),
    texts: filters.map((filter) => filter.replace(/ [›>] |::/g, '.')),
    traits: tags.map((tag) => {
      const [, key = 'Category', value = tag] = /^([^=]+)=(.+)$/.exec(tag) ?? [];
      return [key, value];
    }),
  };
}

const contains = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase());
const escaped = (text: string): string => text.replace(/[\\()&|=!~]/g, '\\$&');
const methodsOf = ({ fullName, methods }: TestClass): string[] => methods.map((method) => `${fullName}.${method}`);

/** The expression of VSTest, which MSTest and NUnit also take on Microsoft.Testing.Platform. Empty for all tests. */
export function filterExpression({ framework }: TestProject, { classes, texts, traits, all }: Wanted): string {
  const names = unique(classes.map(({ fullName }) => fullName));
  const lookAlikes = unique(all.map(({ fullName }) => fullName)).filter(
    (other) => names.some((name) => contains(other, name)) && !names.some((name) => contains(name, other)),
  );
  // NUnit's adapter minds the letter case, so it also gets each text as the sources spell it.
  const spellings = (text: string): string[] =>
    all.flatMap(methodsOf).flatMap((method) => new RegExp(escapeRegExp(text), 'i').exec(method)?.[0] ?? []);
  const parts = framework === 'nunit' ? unique([...texts, ...texts.flatMap(spellings)]) : texts;
  const category = framework.startsWith('xunit') ? 'Category' : 'TestCategory';
  const demands = [
    names.map((name) => `FullyQualifiedName~${escaped(name)}`),
    ...lookAlikes.map((name) => [`FullyQualifiedName!~${escaped(name)}`]),
    parts.map((text) => `FullyQualifiedName~${escaped(text)}`),
    traits.map(([key, value]) => `${key === 'Category' ? category : escaped(key)}=${escaped(value)}`),
  ].filter((any) => any.length > 0);
  return demands.map((any) => (any.length > 1 && demands.length > 1 ? `(${any.join('|')})` : any.join('|'))).join('&');
}

/**
 * A path cannot say "in the class's name or in the method's", so the sources decide which of them a text is in.
 * If it is in both, the path may take in more than was asked for.
 */
function segmentsOf({ classes, texts, all }: Wanted): { classes: TestClass[]; methods: string[]; isExact: boolean } {
  const scope = classes.length > 0 ? classes : all;
  const isNamed = (name: string): boolean => texts.some((text) => contains(name, text));
  const whole = scope.filter(({ fullName }) => isNamed(`${fullName}.`));
  const inPart = scope.filter((each) => !whole.includes(each) && methodsOf(each).some(isNamed));
  if (whole.length > 0 && inPart.length === 0) return { classes: whole, methods: [], isExact: true };
  const methods = texts.map((text) => (text.includes('.') ? `${text.split('.').at(-1)}*` : `*${text}*`));
  if (whole.length === 0 && !texts.some((text) => text.includes('.'))) return { classes, methods, isExact: true };
  methods.push(...whole.flatMap((each) => each.methods));
  return { classes: [...whole, ...inPart], methods, isExact: false };
}

const anyOf = (items: readonly string[]): string =>
  unique(items).length > 1 ? `(${unique(items).join(')|(')})` : (items[0] ?? '*');

/** `/assembly/namespace/class/method`, which xUnit v3 and TUnit write alike. For xUnit, traits are one more segment. */
function treePath(wanted: Wanted, beforeTraits: '' | '/'): string {
  const { classes, methods } = segmentsOf(wanted);
  const [names, namespaces] = [classes.map(({ name }) => name), classes.map(({ namespace }) => namespace)];
  const pairs = wanted.traits.map((trait) => trait.join('='));
  const traits = pairs.length > 0 ? `${beforeTraits}[${anyOf(pairs)}]` : '';
  const isAmbiguous = wanted.all.some((other) => !classes.includes(other) && names.includes(other.name));
  const last = anyOf((methods.length > 0 ? methods : ['*']).map((method) => method + traits));
  return `/*/${isAmbiguous && namespaces.every(Boolean) ? anyOf(namespaces) : '*'}/${anyOf(names)}/${last}`;
}

function xunitFlags(wanted: Wanted): string[] {
  const used = [
    ['--filter-class', ...unique(wanted.classes.flatMap(({ fullName }) => [fullName, `${fullName}+*`]))],
    ['--filter-method', ...wanted.texts.map((text) => `*${text}*`)],
    ['--filter-trait', ...wanted.traits.map((trait) => trait.join('='))],
  ].filter((words) => words.length > 1);
  const { isExact, methods } = segmentsOf(wanted);
  // Flags of different kinds must all hold too, which serves where no one query says the same.
  return used.length > 1 && isExact && methods.length <= 1 ? ['--filter-query', treePath(wanted, '/')] : used.flat();
}

/** The words that select tests in an SDK-style project. */
export function filterFlags(project: TestProject, wanted: Wanted): string[] {
  const expression = filterExpression(project, wanted);
  if (!expression) return [];
  if (project.mode !== 'vstest' && project.framework === 'xunit3') return xunitFlags(wanted);
  if (project.mode !== 'vstest' && project.framework === 'tunit') return ['--treenode-filter', treePath(wanted, '')];
  return ['--filter', expression];
}

/** A filter reaches a method, with all of its data rows. */
const methodOf = ({ selector, titles }: ReportedTest): string =>
  selector ?? titles.at(-1)?.replace(/\s*\(.*/s, '') ?? '';

/** The words that select exactly this test's method. */
export function methodFlags({ mode, framework }: TestProject, test: ReportedTest): string[] {
  const [className, method] = [test.className ?? '', methodOf(test)];
  if (mode !== 'vstest' && framework === 'xunit3') return ['--filter-method', `${className}.${method}`];
  if (mode !== 'vstest' && framework === 'tunit')
    return ['--treenode-filter', `/*/*/${className.split('.').at(-1)}/${method}`];
  // NUnit makes the arguments part of the name, and cannot parse a lone parenthesis.
  const operator = framework === 'nunit' && test.titles.some((title) => title.includes('(')) ? '~' : '=';
  return ['--filter', `FullyQualifiedName${operator}${escaped(`${className}.${method}`)}`];
}
