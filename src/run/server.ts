import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 200;
const CONNECT_MS = 2000;

/** Whether anything accepts a connection at this address. */
export function isListening(url: string): Promise<boolean> {
  const { hostname, port, protocol } = new URL(url);
  return new Promise((resolve) => {
    const host = hostname.replace(/^\[|\]$/g, '');
    const socket = connect({
      host,
      port: Number(port) || (protocol === 'https:' ? 443 : 80),
      timeout: CONNECT_MS,
      autoSelectFamily: true,
    });
    const finish = (isUp: boolean) => (): void => {
      socket.destroy();
      resolve(isUp);
    };
    socket.on('connect', finish(true)).on('error', finish(false)).on('timeout', finish(false));
  });
}

/** False if the time runs out, or the server's process ends first. */
export async function waitUntilListening(url: string, limitMs: number, ended: Promise<unknown>): Promise<boolean> {
  let hasEnded = false;
  void ended.then(() => {
    hasEnded = true;
  });
  for (const deadline = Date.now() + limitMs; Date.now() < deadline && !hasEnded; await sleep(POLL_MS)) {
    if (await isListening(url)) return true;
  }
  return false;
}
