import path from 'node:path';
import picomatch from 'picomatch';
import { ancestors } from '../../support/paths.js';
import { codeOf, declaredBy, QUOTING_AS_IN_C } from '../declared.js';
import type { Inventory } from '../framework.js';
import type { Project } from '../project.js';
import { descendants, elementsIn } from '../xml.js';

export const CONFIGS = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'];
export const ANY_CONFIG = /(^|\/)phpunit[^/]*\.xml(\.dist)?$/;

const METHOD = /^\s*(?:public )?function (test\w+)|#\[Test\][\s\S]{0,300}?function (\w+)/gm;
const OF_PEST = /^(?:it|test)\(['"]([^'"\n]*)/gm;

function byConfig(folder: Project, config: string, file: string): string | undefined {
  const elements = elementsIn(folder, config);
  const names = ({ text }: { text: string }): boolean =>
    ancestors(folder.nameOf(file)).some((each) => picomatch(path.posix.normalize(text).replace(/\/$/, ''))(each));
  const inSuites = elements.flatMap((each) => (each.name === 'testsuite' ? descendants(each) : [])).filter(names);
  if (inSuites.some(({ name }) => name === 'exclude')) return `${folder.path(config)} excludes it`;
  const isApart = !CONFIGS.includes(config) || elements[0]?.attributes.defaultTestSuite !== undefined;
  const isSeparate = inSuites.length > 0 && (isApart || inSuites.some(({ attributes }) => attributes.phpVersion));
  return isSeparate ? `${folder.path(config)} has it in a suite that runs separately` : undefined;
}

export const inventory: Inventory = {
  mayDeclare: (file) => /(^|\/)[tT]ests?\/.*\.php$|Test\.php$/.test(file),
  declared(top, file) {
    const code = codeOf(top.read(file) ?? '', QUOTING_AS_IN_C);
    const isTestCase = /^\s*(final )?class \w+ extends \S*Test/m.test(code);
    return declaredBy(code, isTestCase ? METHOD : OF_PEST, ['phpunit', 'pest', 'paratest']);
  },
  purposeOf(top, file) {
    const group = /@group \S+|#\[Group\(.*?\)\]|->group\(.*?\)/.exec(top.read(file) ?? '')?.[0];
    if (group) return `it is marked \`${group}\``;
    const configsIn = (folder: Project): string[] => folder.ownEntries().filter((name) => ANY_CONFIG.test(name));
    const folders = top.at(path.posix.dirname(file)).upwards();
    return folders.flatMap((folder) => configsIn(folder).map((config) => byConfig(folder, config, file))).find(Boolean);
  },
  remedy: (file) => `add \`<file>${file}</file>\` to a test suite of phpunit.xml`,
};
