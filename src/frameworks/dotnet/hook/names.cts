import type { StartedTest } from '../../../model/hook-protocol.js';

/** A test under the titles that it has in a TRX report. `name` may start with its class. */
export function testNamed(name: string, knownClass?: string): StartedTest {
  const className = knownClass ?? /^[^\s(]+(?=\.[^.(]+(\(|$))/.exec(name)?.[0];
  if (!className) return { titles: [name] };
  return { className, titles: [className, name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name] };
}

/** The target framework that a path of the build's output names. */
export const targetIn = (file: string): string | undefined =>
  [...file.matchAll(/[\\/_](net(?:coreapp)?\d[\d.]*\d(?:-[a-z]+[\d.]*)?)(?=[\\/_])/g)].at(-1)?.[1];
