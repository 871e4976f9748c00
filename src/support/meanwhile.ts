/** Loads code once this process has to wait, as it does for its first suite. */
export function meanwhile<T>(load: () => Promise<T>): Promise<T> {
  const loaded = new Promise((resolve) => setImmediate(resolve)).then(load);
  // Whoever needs it hears of a failure then.
  loaded.catch(() => {});
  return loaded;
}
