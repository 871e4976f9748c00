/**
 * Gives each item, the heaviest first, to the shard that has the least so far. The answer depends on nothing but the
 * weights and their order, so every shard works out the same one. Shards count from 1.
 */
export function balance(weights: readonly number[], total: number): number[] {
  const loads = Array.from({ length: total }, () => 0);
  const owners = weights.map(() => 0);
  for (const [item, weight] of [...weights.entries()].sort(([a, x], [b, y]) => y - x || a - b)) {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] = (loads[lightest] ?? 0) + weight;
    owners[item] = lightest + 1;
  }
  return owners;
}
