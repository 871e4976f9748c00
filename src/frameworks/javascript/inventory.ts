import path from 'node:path';
import type { CallExpression, Node } from '@babel/types';
import picomatch from 'picomatch';
import type { Declared } from '../../model/inventory.js';
import { ancestors } from '../../support/paths.js';
import type { Inventory } from '../framework.js';
import type { Project } from '../project.js';
import { nameOf, nodesIn, textOf } from './hook/nodes.cjs';
import { dependenciesOf, manifestOf } from './packages.js';
import { isOn, type Setting, settingsOf, settingsOfData, textsOf } from './settings.js';
import { parseProgram } from './syntax.js';

const IN_A_TEST_PLACE = /(^|[/._-])(tests?|specs?|e2e|cy)[/._-]|[a-z](Test|Spec)s?\./;
const GROUP = /^[fx]?(describe|context|suite)\b|^test\.describe\b/;
const TEST =
  /^([fx]?it|x?test|specify|Deno\.test|QUnit\.test|(t|tap)\.test)(\.(?!(before|after|use|extend|step))\w+)*$/;

/** What a file imports, and the word by which a command calls that runner. */
const KNOWN = { vitest: 'vitest', '@jest/globals': 'jest', mocha: 'mocha', 'node:test': '--test', 'bun:test': 'bun' };
const LIBRARIES = ['ava', 'tap', 'tape', 'uvu'];
const OTHERS = ['qunit', 'cypress', 'jasmine', 'zora', 'baretest', 'brittle'];
const TOOLS: Record<string, string> = { ...KNOWN, '@playwright/test': 'playwright', 'playwright/test': 'playwright' };
const WITH_GLOBALS = ['jest', 'vitest', 'mocha', 'ng', 'bun', 'deno', 'playwright', 'jasmine', 'karma', 'wdio', 'wtr'];

const isFunction = (node: Node): boolean => /Function|Method/.test(node.type);

const requiredBy = (node: Node | null | undefined): string =>
  (node?.type === 'CallExpression' && nameOf(node.callee) === 'require' && textOf(node.arguments[0])) || '';

/** The names that a file gives to the function of AVA or tape, and to its suites of uvu. */
function aliasesIn(nodes: readonly Node[], library: string | undefined): string[] {
  const isFunctionOf = (name: string | undefined): boolean => name === 'ava' || name === 'tape';
  return nodes.flatMap((node) => {
    if (node.type === 'ImportDeclaration' && isFunctionOf(textOf(node.source)))
      return node.specifiers.flatMap(({ type, local }) => (type === 'ImportDefaultSpecifier' ? local.name : []));
    if (node.type !== 'VariableDeclarator' || node.init?.type !== 'CallExpression') return [];
    const isSuite = library === 'uvu' && /(^|\.)suite$/.test(nameOf(node.init.callee));
    return isSuite || isFunctionOf(requiredBy(node.init)) ? nameOf(node.id) || [] : [];
  });
}

/** `it.each(rows)('adds', …)` is a call of `it.each`. */
function calleeOf({ callee }: CallExpression): string {
  const isRequired = (node: Node): boolean =>
    node.type === 'CallExpression' && ['node:test', ...LIBRARIES].includes(requiredBy(node));
  if (isRequired(callee)) return 'test';
  if (callee.type === 'MemberExpression' && isRequired(callee.object)) return nameOf(callee.property);
  if (callee.type === 'CallExpression') return calleeOf(callee);
  return nameOf(callee.type === 'TaggedTemplateExpression' ? callee.tag : callee);
}

/** The tests that loading the code declares. Those in a function are a helper's, and those under an `if` may rightly be absent. */
function testsIn(code: Node, aliases: readonly string[]): CallExpression[] {
  return nodesIn(code, (node) => node !== code && (isFunction(node) || node.type === 'IfStatement')).flatMap((node) => {
    if (node.type !== 'CallExpression') return [];
    const [name, bodies] = [calleeOf(node), node.arguments.filter(isFunction)];
    if (GROUP.test(name) || name.endsWith('.forEach')) return bodies.flatMap((body) => testsIn(body, aliases));
    // AVA's tests may share a macro, which is no function of their own.
    if (aliases.includes(name.replace(/(\.(serial|failing|skip|only))+$/, '')))
      return node.arguments.length > 1 ? node : [];
    return TEST.test(name) && (node.arguments.slice(1).some(isFunction) || name === 'Deno.test') ? node : [];
  });
}

function importsOf(nodes: readonly Node[]): string[] {
  return nodes.flatMap((node) => (node.type === 'ImportDeclaration' ? textOf(node.source) : requiredBy(node)) || []);
}

function declared(top: Project, file: string): Declared | undefined {
  const source = top.read(file) ?? '';
  const nodes = /\b[fx]?(it|test|specify|ava|tape|uvu)\b/.test(source) ? parseProgram(source) : undefined;
  const hasOwn = (node: Node): boolean =>
    node.type === 'FunctionDeclaration' && /^(it|test)$/.test(node.id?.name ?? '');
  const imports = importsOf(nodes ?? []);
  const library = LIBRARIES.find((name) => imports.includes(name));
  const tests = nodes?.[0] && !nodes.some(hasOwn) ? testsIn(nodes[0], aliasesIn(nodes, library)) : [];
  const [first] = tests;
  if (!nodes || !first) return undefined;
  const usesCypress = nodes.some((node) => node.type === 'CallExpression' && calleeOf(node).startsWith('cy.'));
  const other = usesCypress ? 'cypress' : OTHERS.find((name) => imports.some((each) => each.split('/')[0] === name));
  const own = calleeOf(first).startsWith('Deno.')
    ? 'deno'
    : (imports.map((name) => TOOLS[name]).find(Boolean) ?? library);
  const packages = top.at(path.posix.dirname(file)).upwards();
  const hasRunner = packages
    .flatMap((folder) => folder.once(dependenciesOf))
    .some((name) => /^(jest|vitest|mocha|jasmine)$/.test(name));
  const tool = own ?? other;
  return {
    line: first.loc?.start.line ?? 1,
    // Of a title with placeholders, the part before the first.
    titles: tests.flatMap(({ arguments: [title] }) => textOf(title)?.split(/%\w|\$\w/)[0] || []),
    tools: tool ? [tool] : WITH_GLOBALS,
    usesGlobals: !tool,
    isKnown: own !== undefined || (!other && hasRunner),
  };
}

const CONFIG =
  /^(\.?(jest|vite|vitest|mocharc|playwright|karma|cypress|wdio|web-test-runner|vscode-test)\b.*|deno|angular|bunfig)\.([cm]?[jt]s|jsonc?|ya?ml|toml)$/;
const USUAL_CONFIG =
  /^((jest|vite|vitest|playwright|cypress)\.(config|workspace|setup)|\.mocharc|karma\.conf|deno|angular|bunfig)\.\w+$/;
const EXCLUDING = ['exclude', 'ignore', 'testIgnore', 'testPathIgnorePatterns', 'pathIgnorePatterns'];
const INCLUDING = ['include', 'testMatch', 'testRegex', 'testDir', 'roots', 'spec', 'specs', 'specPattern', 'files'];

/** Whether a setting's text, which may be a folder, a glob or a pattern, fits a file below its configuration. */
function fits(text: string, name: string): boolean {
  const given = text.replace(/^(<rootDir>|\.)\//, '').replace(/\/$/, '');
  if (!given) return false;
  const isNamed = picomatch([given, `**/${given.replace(/^\//, '')}`], { dot: true });
  try {
    return ancestors(name).some((each) => isNamed(each)) || (/[$\\|]/.test(given) && new RegExp(given).test(name));
  } catch {
    return false;
  }
}

function bySettings(
  config: string,
  settings: readonly Setting[],
  name: string,
  isOfPackage: boolean,
): string | undefined {
  const key = EXCLUDING.find((each) => textsOf(settings, each).some((text) => fits(text, name)));
  if (isOfPackage && USUAL_CONFIG.test(path.posix.basename(config))) {
    if (key) return `\`${key}\` in ${config} excludes it`;
    const isFiltered = /playwright/.test(config) && (isOn(settings, 'grep') || isOn(settings, 'grepInvert'));
    return isFiltered ? `${config} filters the tests by name` : undefined;
  }
  const places = textsOf(settings, ...INCLUDING);
  const takesIt = places.length > 0 ? places.some((text) => fits(text, name)) : /[.-]conf|rc\b/.test(config);
  return takesIt && !key ? `${config}, a second configuration, runs it` : undefined;
}

function separateKind(file: string): string | undefined {
  return /[.-](test|spec)-d\.|\.tst\./.test(file) ? 'it is a test of types, which a type checker runs' : undefined;
}

function configsIn(folder: Project) {
  const isOfPackage =
    folder.directory === '.' || folder.first('package.json', 'deno.json', 'project.json') !== undefined;
  const names = folder.ownEntries().filter((name) => CONFIG.test(name));
  return names.map((name) => ({ config: folder.path(name), settings: settingsOf(folder, name), isOfPackage }));
}

/** One `cypress run` takes the end-to-end specs of one configuration. Any other spec needs a run of its own. */
function forCypress(top: Project, file: string): string | undefined {
  if (!/(^|\/)cypress\/|\.cy\./.test(file)) return undefined;
  const folders = top.at(path.posix.dirname(file)).upwards();
  const configOf = (folder: Project) =>
    folder.once(configsIn).find(({ config }) => /cypress\.config\.\w+$/.test(config));
  const folder = folders.find(configOf);
  const { config, settings = [] } = (folder && configOf(folder)) ?? {};
  const name = folder?.nameOf(file) ?? '';
  if (textsOf(settings, 'excludeSpecPattern').some((text) => fits(text, name)))
    return `\`excludeSpecPattern\` in ${config} excludes it`;
  return name.startsWith('cypress/e2e/') ? undefined : 'Cypress runs it separately';
}

/** What the configurations of tap and Jasmine leave out. AVA's hook tells of its own. */
function exclusionsIn(folder: Project): { config: string; text: string }[] {
  const ofTap = folder.has('.taprc') ? settingsOf(folder, '.taprc') : settingsOfData(manifestOf(folder).tap ?? {});
  const jasmine = folder.first(...['mjs', 'json', 'js'].map((ending) => `spec/support/jasmine.${ending}`));
  const globs = jasmine ? textsOf(settingsOf(folder, jasmine), 'spec_files') : [];
  return [
    ...textsOf(ofTap, 'exclude', 'test-ignore').map((text) => ({ config: "tap's configuration", text })),
    ...globs.flatMap((glob) =>
      glob.startsWith('!') ? { config: folder.path(jasmine ?? ''), text: glob.slice(1) } : [],
    ),
  ];
}

function purposeOf(top: Project, file: string): string | undefined {
  const separately = forCypress(top, file);
  if (separately) return separately;
  for (const folder of top.at(path.posix.dirname(file)).upwards()) {
    const exclusion = folder.once(exclusionsIn).find(({ text }) => fits(text, folder.nameOf(file)));
    if (exclusion) return `${exclusion.config} excludes it`;
  }
  for (const folder of top.at(path.posix.dirname(file)).upwards())
    for (const { config, settings, isOfPackage } of folder.once(configsIn)) {
      const purpose = bySettings(config, settings, folder.nameOf(file), isOfPackage);
      if (purpose) return purpose;
    }
  return undefined;
}

function remedy(file: string, runner: string): string {
  if (runner === 'jest')
    return `add \`'**/${path.posix.basename(file)}'\` to Jest's \`testMatch\`, within its \`roots\``;
  if (runner === 'vitest') return `add \`'${file}'\` to Vitest's \`include\``;
  if (runner === 'cypress') return `add \`'${file}'\` to Cypress's \`specPattern\``;
  const program = { '--test': 'node --test', 'node-test': 'node --test' }[runner] ?? runner;
  return `add \`${/^(bun|deno|playwright)$/.test(program) ? `${program} test` : program} ${file}\` to the test script`;
}

export const inventory: Inventory = {
  mayDeclare: (file) => /(?<!\.d)\.[cm]?[jt]sx?$/.test(file) && IN_A_TEST_PLACE.test(file),
  declared,
  separateKind,
  purposeOf,
  remedy,
};
