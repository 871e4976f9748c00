const [api = '', options = '{}'] = process.argv.slice(2);
const { resolveConfig } = await import(api);
const { vitestConfig, test } = await resolveConfig(JSON.parse(options));
process.exit((vitestConfig ?? test)?.coverage?.enabled ? 0 : 1);
export {};
