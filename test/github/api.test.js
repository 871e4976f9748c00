import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { startFakeGitHub } from '../helpers/fake-github.js';
import { action } from '../helpers/product.js';
import { repositoryWith } from '../helpers/project.js';
import { GREEN } from '../helpers/suites.js';

test("REST calls go to GITHUB_API_URL, through the runner's proxy", async ({ onTestFinished }) => {
  const github = await startFakeGitHub();
  const { port } = new URL(github.env.GITHUB_API_URL);
  const tunnels = new Set();
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.add(url);
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    github.stop();
    proxy.close();
  });
  const inputs = {
    mode: 'report',
    reports: 'r.xml',
    artifact: 'false',
    'check-name': 'Tests',
    'github-token': 'token',
  };
  const { commands } = await action(repositoryWith({ 'r.xml': GREEN }), inputs, {
    // The toolkit uses no proxy for 127.0.0.1.
    GITHUB_API_URL: `http://api.github.localhost:${port}/api/v3`,
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    no_proxy: '',
    NO_PROXY: '',
  });
  expect([commands, [...tunnels]]).toEqual([[], [`api.github.localhost:${port}`]]);
  expect(github.checks).toMatchObject([{ name: 'Tests', conclusion: 'success' }]);
});
