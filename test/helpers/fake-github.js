// Stands in on loopback for GitHub's artifact service. The real client library talks to it, and it keeps the rules
// that GitHub documents: a name is taken once in a run, and cannot hold certain characters; a job has 500 artifacts.
import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';

const MOST_ARTIFACTS = 500;
const TOKEN = ['{}', JSON.stringify({ scp: 'Actions.Results:run:job' }), 'signature']
  .map((part) => Buffer.from(part).toString('base64url'))
  .join('.');

/** `fault` makes every call fail: an HTTP status, or `hang`. */
export async function startFakeGitHub({ fault } = {}) {
  const uploads = [];
  const calls = {
    CreateArtifact({ name }) {
      if (/["<>:|*?\\/\r\n]/.test(name)) return [400, { msg: 'the artifact name is not valid' }];
      if (uploads.some((upload) => upload.name === name))
        return [409, { msg: 'an artifact with this name already exists' }];
      if (uploads.length >= MOST_ARTIFACTS) return [403, { msg: 'too many artifacts' }];
      uploads.push({ name, blocks: new Map() });
      return [200, { ok: true, signed_upload_url: `${url}/blobs/run/${uploads.length - 1}` }];
    },
    FinalizeArtifact({ name, size, hash }) {
      const upload = uploads.find((candidate) => candidate.name === name);
      const isWhole =
        upload?.zip?.length === Number(size) &&
        hash === `sha256:${createHash('sha256').update(upload.zip).digest('hex')}`;
      if (!isWhole) return [400, { msg: 'the upload does not match' }];
      upload.finalized = true;
      return [200, { ok: true, artifact_id: String(uploads.indexOf(upload) + 1) }];
    },
  };

  function putBlob(upload, query, body) {
    const ids = () => [...body.toString().matchAll(/<(?:Latest|Uncommitted)>(.*?)</g)].map(([, id]) => id);
    if (query.get('comp') === 'block') upload.blocks.set(query.get('blockid'), body);
    else
      upload.zip = query.get('comp') === 'blocklist' ? Buffer.concat(ids().map((id) => upload.blocks.get(id))) : body;
    return [201];
  }

  function answer(request, body) {
    const { pathname, searchParams } = new URL(request.url, url);
    const last = pathname.split('/').at(-1);
    if (fault) return [fault, { msg: 'as the test asked' }];
    if (request.method === 'PUT') return putBlob(uploads[last], searchParams, body);
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return [401, { msg: 'bad token' }];
    return calls[last]?.(JSON.parse(body)) ?? [404, { msg: `no ${pathname}` }];
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    if (fault === 'hang') return;
    const [status, json] = answer(request, body);
    response.writeHead(status, json && { 'content-type': 'application/json' }).end(json && JSON.stringify(json));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}`;

  const unpacked = ({ zip }) =>
    Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
  return {
    env: { ACTIONS_RESULTS_URL: `${url}/`, ACTIONS_RUNTIME_TOKEN: TOKEN, GITHUB_API_URL: url },
    /** The finished artifacts by name, each as its files' texts. */
    artifacts: () =>
      Object.fromEntries(uploads.filter(({ finalized }) => finalized).map((upload) => [upload.name, unpacked(upload)])),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
