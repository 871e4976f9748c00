import { createHash } from 'node:crypto';
import { settings } from './settings.cjs';

/** In the order of a hunt's seed. Two items keep their order whichever others there are, so a hunt can leave those out. */
export function shuffled<T>(items: T[], nameOf: (item: T) => string): T[] {
  const seed = settings.order?.seed;
  if (seed === undefined) return items;
  const ranks = new Map(
    items.map((item) => [
      item,
      createHash('sha256')
        .update(`${seed >> 1} ${nameOf(item)}`)
        .digest()
        .readUIntBE(0, 6),
    ]),
  );
  return [...items].sort((a, b) => ((ranks.get(a) ?? 0) - (ranks.get(b) ?? 0)) * (seed % 2 ? -1 : 1));
}
