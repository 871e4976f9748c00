// Stands in on loopback for GitHub: its artifact and cache services here, and its REST API in fake-api.js. The real
// client libraries talk to it, and it keeps the rules that GitHub documents.
import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { fakeApi } from './fake-api.js';

const MOST_ARTIFACTS = 500;
const base64 = (part) => Buffer.from(part).toString('base64url');

/**
 * `fault` makes calls fail: an HTTP status, `hang` or `stall` (within the body) for all of them, or a function that gives one for a request.
 * `description` is GitHub's OpenAPI document, to hold REST requests against.
 */
export async function startFakeGitHub({ fault, description } = {}) {
  const blobs = [];
  const newBlob = (about) => `${url}/blobs/all/${blobs.push({ ...about, id: blobs.length, blocks: new Map() }) - 1}`;
  const artifactsOf = (run) => blobs.filter((blob) => blob.run === run && blob.finalized && !blob.isHidden);

  const calls = {
    CreateArtifact({ name, expires_at: expiresAt }, { run }) {
      if (/["<>:|*?\\/\r\n]/.test(name)) return [400, { msg: 'the artifact name is not valid' }];
      if (blobs.some((blob) => blob.run === run && blob.name === name))
        return [409, { msg: 'an artifact with this name already exists' }];
      if (artifactsOf(run).length >= MOST_ARTIFACTS) return [403, { msg: 'too many artifacts' }];
      return [200, { ok: true, signed_upload_url: newBlob({ run, name, expiresAt }) }];
    },
    FinalizeArtifact({ name, size, hash }, { run }) {
      const blob = blobs.find((each) => each.run === run && each.name === name);
      const isWhole =
        blob?.bytes?.length === Number(size) &&
        hash === `sha256:${createHash('sha256').update(blob.bytes).digest('hex')}`;
      if (!isWhole) return [400, { msg: 'the upload does not match' }];
      blob.finalized = true;
      return [200, { ok: true, artifact_id: String(blob.id + 1) }];
    },
    ListArtifacts({ id_filter: wanted }, { run }) {
      const found = artifactsOf(run).filter(({ id }) => !wanted || String(id + 1) === wanted);
      const artifacts = found.map(({ id, name, bytes }) => ({
        workflow_run_backend_id: run,
        workflow_job_run_backend_id: 'job',
        database_id: String(id + 1),
        name,
        size: String(bytes.length),
      }));
      return [200, { artifacts }];
    },
    GetSignedArtifactURL: ({ name }, { run }) => [
      200,
      { signed_url: `${url}/blobs/all/${artifactsOf(run).find((blob) => blob.name === name).id}` },
    ],
    CreateCacheEntry({ key, version }, { refs: [ref] }) {
      const isTaken = blobs.some((blob) => blob.key === key && blob.version === version && blob.ref === ref);
      return isTaken
        ? [409, { msg: 'the key is taken' }]
        : [200, { ok: true, signed_upload_url: newBlob({ key, version, ref }) }];
    },
    FinalizeCacheEntryUpload({ key }) {
      const blob = Object.assign(
        blobs.findLast((each) => each.key === key),
        { finalized: true },
      );
      return [200, { ok: true, entry_id: String(blob.id + 1) }];
    },
    // A run's own ref comes first, then its base, then the default branch. Within each, the keys count in their order.
    GetCacheEntryDownloadURL({ key, restore_keys: prefixes = [], version }, { refs }) {
      const usable = blobs.filter((blob) => blob.finalized && blob.version === version);
      const found = refs
        .flatMap((ref) =>
          [key, ...prefixes].map((start) => usable.findLast((blob) => blob.ref === ref && blob.key.startsWith(start))),
        )
        .find(Boolean);
      return [
        200,
        found
          ? { ok: true, signed_download_url: `${url}/blobs/all/${found.id}`, matched_key: found.key }
          : { ok: false },
      ];
    },
  };

  function blobCall(blob, method, query, body) {
    if (method !== 'PUT') return [200, blob.bytes];
    const ids = () => [...body.toString().matchAll(/<(?:Latest|Uncommitted)>(.*?)</g)].map(([, id]) => id);
    if (query.get('comp') === 'block') blob.blocks.set(query.get('blockid'), body);
    else blob.bytes = query.get('comp') === 'blocklist' ? Buffer.concat(ids().map((id) => blob.blocks.get(id))) : body;
    return [201];
  }

  const api = fakeApi({ description, artifactsOf, urlOf: (id) => `${url}/blobs/all/${id}` });
  function answer(request, body) {
    const address = new URL(request.url, url);
    const last = address.pathname.split('/').at(-1);
    if (address.pathname.startsWith('/api/v3/')) return api.answer(request, address, body);
    if (address.pathname.startsWith('/blobs/'))
      return blobCall(blobs[last], request.method, address.searchParams, body);
    const [, claims, signature] = request.headers.authorization?.split('.') ?? [];
    if (signature !== base64('signature')) return [401, { msg: 'bad token' }];
    return (
      calls[last]?.(JSON.parse(body), JSON.parse(Buffer.from(claims, 'base64url'))) ?? [404, { msg: `no ${last}` }]
    );
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const failure = typeof fault === 'function' ? fault(request, body.toString()) : fault;
    if (failure === 'hang') return;
    if (failure === 'stall') return void response.writeHead(200, { 'content-type': 'application/json' }).write('{');
    const said = { msg: 'as the test asked', message: 'as the test asked' };
    const [status, content, headers] = Array.isArray(failure)
      ? failure
      : failure
        ? [failure, said]
        : answer(request, body);
    const bytes = Buffer.isBuffer(content) ? content : Buffer.from(content ? JSON.stringify(content) : '');
    const type = Buffer.isBuffer(content) ? 'application/zip' : 'application/json';
    response
      .writeHead(status, { ...(content && { 'content-type': type }), 'content-length': bytes.length, ...headers })
      .end(bytes);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}`;

  /** The variables of an action's step in this run, which reads the caches of `refs` and writes to the first. */
  const envFor = (run = '7', refs = ['refs/heads/main']) => ({
    ACTIONS_RESULTS_URL: `${url}/`,
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RUNTIME_TOKEN: ['{}', JSON.stringify({ scp: `Actions.Results:${run}:job`, run, refs }), 'signature']
      .map(base64)
      .join('.'),
    // As on an Enterprise Server, the API has a path.
    GITHUB_API_URL: `${url}/api/v3`,
    GITHUB_RUN_ID: run,
  });
  const unpacked = ({ bytes }) =>
    Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, file]) => [name, Buffer.from(file).toString()]));
  return {
    ...api.state,
    env: envFor(),
    envFor,
    /** The finished artifacts by name, each as its files' texts. */
    artifacts: (run = '7') => Object.fromEntries(artifactsOf(run).map((blob) => [blob.name, unpacked(blob)])),
    addArtifact: (name, bytes, run = '7') => newBlob({ run, name, bytes: Buffer.from(bytes), finalized: true }),
    /** The days that each artifact is kept for, if it says so. */
    retention: (run = '7') =>
      artifactsOf(run).map(({ expiresAt }) => expiresAt && Math.round((Date.parse(expiresAt) - Date.now()) / 864e5)),
    /** As users report of "Re-run all jobs": the artifacts so far cannot be seen, and their names stay taken. */
    rerunAllJobs(run = '7') {
      for (const blob of artifactsOf(run)) blob.isHidden = true;
    },
    cacheEntries: () => blobs.filter(({ key, finalized }) => key && finalized),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
