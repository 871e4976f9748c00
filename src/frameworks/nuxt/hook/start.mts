import { fileURLToPath } from 'node:url';

interface Config {
  plugins?: object[];
  test?: { reporters?: unknown };
}

const REPORTER = fileURLToPath(new URL('../../vitest/hook/reporter.cjs', import.meta.url));

const plugin = {
  name: 'test-runner',
  config(config: Config): void {
    config.test = { ...config.test, reporters: [config.test?.reporters ?? 'default', REPORTER].flat() };
  },
};

export async function startVitest(
  mode: string,
  filters: string[],
  options: object,
  overrides: Config = {},
): Promise<unknown> {
  const vitest = await import(new URL(import.meta.url).searchParams.get('vitest') ?? '');
  return vitest.startVitest(mode, filters, options, { ...overrides, plugins: [...(overrides.plugins ?? []), plugin] });
}
