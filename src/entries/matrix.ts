import { asFields, asList, type Fields, isFields } from '../support/values.js';

const MOST_LEGS = 256;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The values of each leg, by GitHub's rules for `include` and `exclude`. A list that a run works out is one unknown value. */
export function legsOf(matrix: unknown, unknown: string): (Fields | undefined)[] {
  if (!isFields(matrix)) return [matrix === undefined ? {} : undefined];
  const { include, exclude, ...lists } = matrix;
  const product = Object.entries(lists).reduce<Fields[]>(
    (legs, [key, values]) =>
      legs
        .flatMap((leg) => (Array.isArray(values) ? values : [unknown]).map((value) => ({ ...leg, [key]: value })))
        .slice(0, MOST_LEGS * 4),
    Object.keys(lists).length > 0 ? [{}] : [],
  );
  const isExcluded = (leg: Fields): boolean =>
    asList(exclude).some((entry) => Object.entries(asFields(entry)).every(([key, value]) => same(leg[key], value)));
  const [legs, added] = [product.filter((leg) => !isExcluded(leg)), [] as Fields[]];
  for (const entry of asList(include).map(asFields)) {
    const fitting = legs.filter((leg) =>
      Object.keys(lists).every((key) => !(key in entry) || same(leg[key], entry[key])),
    );
    for (const leg of fitting) Object.assign(leg, entry);
    if (fitting.length === 0) added.push(entry);
  }
  return legs.length + added.length > 0 ? [...legs, ...added].slice(0, MOST_LEGS) : [undefined];
}
