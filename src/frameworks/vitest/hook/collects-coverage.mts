// A program that asks Vitest whether its configuration turns coverage on, and exits with 0 if so.
import type { ResolveConfig } from './api.cjs';

const [api = '', options = '{}'] = process.argv.slice(2);
const { resolveConfig }: { resolveConfig: ResolveConfig } = await import(api);
const { vitestConfig, test } = await resolveConfig(JSON.parse(options));
process.exit((vitestConfig ?? test)?.coverage?.enabled ? 0 : 1);
