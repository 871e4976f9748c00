import { Session } from 'node:inspector';

const SLOT = '__testRunnerBound';

/** The arguments that a function was bound to, which only the inspector can see. A session in one thread answers at once. */
export function boundArguments(bound: object): unknown[] {
  const [slot, session] = [{ bound, found: [] }, new Session()];
  Object.defineProperty(globalThis, SLOT, { value: slot, configurable: true });
  session.connect();
  session.post('Runtime.evaluate', { expression: `${SLOT}.bound` }, (_, evaluated) => {
    session.post('Runtime.getProperties', { objectId: evaluated?.result.objectId ?? '' }, (_, properties) => {
      const objectId = properties?.internalProperties?.find(({ name }) => name === '[[BoundArgs]]')?.value?.objectId;
      const functionDeclaration = `function () { ${SLOT}.found = Array.from(this); }`;
      if (objectId) session.post('Runtime.callFunctionOn', { objectId, functionDeclaration });
    });
  });
  session.disconnect();
  Reflect.deleteProperty(globalThis, SLOT);
  return slot.found;
}
