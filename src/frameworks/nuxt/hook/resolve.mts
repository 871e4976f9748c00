import type { ResolveHook } from 'node:module';

/** Gives Nuxt's test utilities `start.mjs` in place of Vitest's API, and tells that module where the API is. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  const resolved = await next(specifier, context);
  if (specifier !== 'vitest/node' || !context.parentURL?.includes('/test-utils')) return resolved;
  const url = new URL('start.mjs', import.meta.url);
  url.searchParams.set('vitest', resolved.url);
  return { url: url.href, format: 'module' };
};
