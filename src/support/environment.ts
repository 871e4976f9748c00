type Environment = NodeJS.ProcessEnv;

/** The spelling that `env` has for a name. Windows ignores case, and as a rule has `Path`. */
function spellingIn(env: Environment, name: string): string {
  if (process.platform !== 'win32' || Object.hasOwn(env, name)) return name;
  return Object.keys(env).find((other) => other.toUpperCase() === name.toUpperCase()) ?? name;
}

export const variable = (env: Environment, name: string): string | undefined => env[spellingIn(env, name)];

/** A copy of `base` with more variables. Like `process.env`, and unlike a plain copy, it matches names as the system does. */
export function withVariables(base: Environment, ...more: (Environment | undefined)[]): Environment {
  if (process.platform !== 'win32') return Object.assign({}, base, ...more);
  const merged: Environment = {};
  for (const [name, value] of [base, ...more].flatMap((env = {}) => Object.entries(env)))
    merged[spellingIn(merged, name)] = value;
  return new Proxy(merged, {
    get: (env, name) => (typeof name === 'string' ? variable(env, name) : undefined),
    has: (env, name) => typeof name === 'string' && spellingIn(env, name) in env,
  });
}
