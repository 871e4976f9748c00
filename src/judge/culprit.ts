// Finds the test that makes another fail, or pass, by running before it.

export type Outcome = 'passed' | 'failed';

/** Runs the test with these others, in an order in which it had that outcome. Undefined if it gave no result. */
export type Trial<Test> = (others: readonly Test[], order: Outcome) => Promise<Outcome | undefined>;

export type Finding<Test> =
  | { cause: 'chance' | 'unknown' }
  /** `culprit` is absent where it takes several. `needsIt` if the test fails when it is alone. */
  | { cause: 'order'; culprit?: Test; needsIt: boolean };

/** With the suspects, and alone. A test that fails by chance, or every second or third time, does not keep to this. */
const PROOF = [true, false, false, true, true, false, true];

/** `circles` are the tests to suspect, the likeliest first. It takes about 1.5 log2(n) + 9 runs. */
export async function culpritAmong<Test>(
  circles: readonly (readonly Test[])[],
  trial: Trial<Test>,
): Promise<Finding<Test>> {
  const alone = await trial([], 'failed');
  if (!alone) return { cause: 'unknown' };
  const other = alone === 'passed' ? 'failed' : 'passed';
  let isSure = true;
  async function outcomeWith(others: readonly Test[]): Promise<Outcome | undefined> {
    const outcome = await trial(others, other);
    isSure &&= outcome !== undefined;
    return outcome;
  }
  const noCulprit = (): Finding<Test> => ({ cause: isSure ? 'chance' : 'unknown' });
  async function firstToChangeIt(groups: readonly (readonly Test[])[]): Promise<readonly Test[] | undefined> {
    for (const group of groups) if (group.length > 0 && (await outcomeWith(group)) === other) return group;
    return undefined;
  }

  let suspects = await firstToChangeIt(circles);
  if (!suspects) return noCulprit();
  while (suspects.length > 1) {
    const half: number = Math.ceil(suspects.length / 2);
    const fewer = await firstToChangeIt([suspects.slice(0, half), suspects.slice(half)]);
    if (!fewer) break;
    suspects = fewer;
  }
  for (const isWith of PROOF)
    if ((await outcomeWith(isWith ? suspects : [])) !== (isWith ? other : alone)) return noCulprit();
  return { cause: 'order', culprit: suspects.length === 1 ? suspects[0] : undefined, needsIt: alone === 'failed' };
}
