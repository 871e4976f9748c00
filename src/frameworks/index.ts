import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { angular } from './angular/index.js';
import { ava } from './ava/index.js';
import { bun } from './bun/index.js';
import { cargo } from './cargo/index.js';
import { cypress } from './cypress/index.js';
import { dart, flutter } from './dart/index.js';
import { deno } from './deno/index.js';
import { dotnet } from './dotnet/index.js';
import type { Framework, Language } from './framework.js';
import { go } from './go/index.js';
import { gradle } from './gradle/index.js';
import { jasmine } from './jasmine/index.js';
import { jest } from './jest/index.js';
import { maven } from './maven/index.js';
import { minitest } from './minitest/index.js';
import { mocha } from './mocha/index.js';
import { nodeTest } from './node-test/index.js';
import { nuxt } from './nuxt/index.js';
import { loadParser, type Syntax } from './parsers.js';
import { phpunit } from './phpunit/index.js';
import { playwright } from './playwright/index.js';
import { pytest } from './pytest/index.js';
import { rspec } from './rspec/index.js';
import { tap } from './tap/index.js';
import { tape } from './tape/index.js';
import { unittest } from './unittest/index.js';
import { uvu } from './uvu/index.js';
import { vitest } from './vitest/index.js';

const FOR_JAVASCRIPT = [angular, nuxt, vitest, jest, mocha, ava, tap, tape, uvu, jasmine, nodeTest, deno, bun];
const FOR_OTHERS = [pytest, unittest, rspec, minitest, go, cargo, phpunit, dotnet, dart, flutter, maven, gradle];

/** Every framework that is supported. Suites run in this order, and of two equal matches the earlier wins. */
export const FRAMEWORKS: readonly Framework[] = [...FOR_JAVASCRIPT, ...FOR_OTHERS, playwright, cypress];

/** The public names. `script` stands for any runner that is not known. */
export const FRAMEWORK_IDS = [...FRAMEWORKS.map(({ id }) => id), 'script'];

export const LANGUAGES: readonly Language[] = unique(FRAMEWORKS.map(({ language }) => language));

export const frameworkNamed = (id: string | undefined): Framework | undefined =>
  FRAMEWORKS.find((framework) => framework.id === id);

/** The flag among a runner's words, with its value, that picks among the tests of a file. */
export function nameFilterIn(framework: string, args: readonly string[]): string | undefined {
  const words = args.flatMap((word) => word.split(/=(.*)/s, 2));
  const at = words.findIndex((word) => frameworkNamed(framework)?.selects?.nameFlag?.test(word));
  return at < 0 ? args.find((word) => word.includes('.py::')) : words.slice(at, at + 2).join(' ');
}

/** Parsers would double the time to start, so each is loaded only for a repository that has a file for it. */
export async function loadParsers(repository: Repository): Promise<void> {
  const needs = LANGUAGES.flatMap(({ parses = {} }) => Object.entries(parses) as [Syntax, RegExp][]);
  const needed = needs.filter(([, pattern]) => repository.files().some((file) => pattern.test(file)));
  await Promise.all(needed.map(([syntax]) => loadParser(syntax)));
}
