import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Deadline } from '../../src/github/deadline.ts';

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const stall = () => new Promise(() => {});
const taking = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms));
const outcome = (call) =>
  call.then(
    () => [Date.now(), 'answered'],
    ({ message }) => [Date.now(), message],
  );
async function ended(...calls) {
  const outcomes = Promise.all(calls.map(outcome));
  await vi.runAllTimersAsync();
  return outcomes;
}
const [LATE, CANCELLED] = ['the service did not answer in time', 'the job was cancelled'];

test('calls that stall side by side end together, and leave a later one only its own seconds', async () => {
  const deadline = new Deadline(new AbortController().signal);
  expect(await ended(deadline.within(stall), deadline.within(stall))).toEqual(Array(2).fill([20_000, LATE]));
  expect(await ended(deadline.within(stall), deadline.within(taking(4000)))).toEqual([
    [25_000, LATE],
    [24_000, 'answered'],
  ]);
});

test('prompt calls and large transfers use up nothing, and slow ones do', async () => {
  const deadline = new Deadline(new AbortController().signal);
  await ended(deadline.within(taking(4000)));
  expect(await ended(deadline.within(taking(50_000), { bytes: 100e6 }))).toEqual([[54_000, 'answered']]);
  await ended(deadline.within(taking(11_000)));
  expect(await ended(deadline.within(stall))).toEqual([[65_000 + 14_000, LATE]]);
});

test("once a job is cancelled only publishing goes on, and ends within the runner's 7.5 s", async () => {
  const controller = new AbortController();
  const deadline = new Deadline(controller.signal);
  const publish = () => deadline.within(stall, { publishes: true, bytes: 100e6 });
  setTimeout(() => controller.abort(), 1000);
  expect(
    await ended(
      deadline.within(stall),
      publish(),
      taking(5000)().then(publish),
      taking(2000)().then(() => deadline.within(stall)),
    ),
  ).toEqual([1000, 7500, 7500, 2000].map((ms) => [ms, CANCELLED]));
});
