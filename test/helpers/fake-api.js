// The part of GitHub's REST API that the action calls.
import Ajv from 'ajv';

const ROUTES = {
  'POST /repos/{owner}/{repo}/check-runs': ({ checks }, { body }) =>
    withinLimits(body) ?? [201, { id: checks.push({ ...body, annotations: body.output.annotations }) }],
  'GET /repos/{owner}/{repo}/commits/{ref}/check-runs': ({ checks }, call) => {
    const named = checks
      .map((check, place) => ({ ...check, id: place + 1 }))
      .filter(
        (check) =>
          call.address.pathname.includes(check.head_sha) && check.name === call.address.searchParams.get('check_name'),
      )
      .reverse();
    return [200, { total_count: named.length, check_runs: page(named, call)[1] }];
  },
  'GET /repos/{owner}/{repo}/contents/{path}': ({ files }, { address }) => {
    const [, repository, file] = /repos\/(.+?)\/contents\/(.+)/.exec(address.pathname);
    const text = files[`${repository}/${decodeURIComponent(file)}@${address.searchParams.get('ref')}`];
    return text === undefined
      ? [404, { message: 'Not Found' }]
      : [200, { type: 'file', encoding: 'base64', content: Buffer.from(text).toString('base64') }];
  },
  'PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}': ({ checks }, { body, id }) =>
    withinLimits(body) ?? [200, { id, count: checks[id - 1].annotations.push(...body.output.annotations) }],
  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments': ({ comments }, call) =>
    page(
      comments.filter(({ issue }) => issue === call.id),
      call,
    ),
  'POST /repos/{owner}/{repo}/issues/{issue_number}/comments': ({ comments }, { body, id }) =>
    withinLimits(body) ?? [
      201,
      {
        id: comments.push({
          ...body,
          id: comments.length + 1,
          issue: id,
          user: { type: 'Bot' },
          author_association: 'NONE',
        }),
      },
    ],
  'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}': ({ comments }, { body, id }) =>
    withinLimits(body) ?? [200, Object.assign(comments[id - 1], body)],
  'GET /repos/{owner}/{repo}/compare/{basehead}': ({ changedFiles, messages }, call) => [
    200,
    { files: changedFiles.slice(0, 300), commits: page(messages, call)[1].map((message) => ({ commit: { message } })) },
  ],
  'GET /repos/{owner}/{repo}/pulls/{pull_number}': ({ pulls }, { id }) => {
    const pull = pulls.find(({ number }) => number === id);
    return pull ? [200, pull] : [403, { message: 'Resource not accessible by integration' }];
  },
  'GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls': ({ pulls }, call) => page(pulls, call),
  'GET /repos/{owner}/{repo}/pulls': ({ pulls }, call) =>
    page(
      pulls.filter(({ head }) => head.label === call.address.searchParams.get('head')),
      call,
    ),
  'GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts': ({ artifactsOf }, call) => {
    const all = artifactsOf(String(call.id)).map(({ id, name, bytes }) => ({
      id: id + 1,
      name,
      size_in_bytes: bytes.length,
    }));
    return [200, { total_count: all.length, artifacts: page(all, call)[1] }];
  },
  'GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}': ({ urlOf }, { id }) => [
    302,
    undefined,
    { location: urlOf(id - 1) },
  ],
};

/** GitHub counts bytes, where its documents say characters. */
function withinLimits({ body = '', output: { summary = '', annotations = [] } = {} }) {
  const isTooLarge =
    Buffer.byteLength(body + summary) > 65_535 ||
    annotations.length > 50 ||
    annotations.some(({ title }) => title.length > 255);
  return isTooLarge ? [422, { message: 'Validation Failed' }] : undefined;
}

function page(items, { address }) {
  const [number, size] = [
    Number(address.searchParams.get('page') ?? 1),
    Math.min(100, Number(address.searchParams.get('per_page') ?? 30)),
  ];
  const next = new URL(address);
  next.searchParams.set('page', number + 1);
  return [
    200,
    items.slice((number - 1) * size, number * size),
    number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  ];
}

/** What the description has against a request. It allows any further key, which here would be a misspelt one. */
function objections(description, route, { address, body }) {
  const [method, path] = route.split(' ');
  const operation = description.paths[path][method.toLowerCase()];
  const known = operation.parameters.map(
    ({ name, $ref }) => name ?? description.components.parameters[$ref.split('/').at(-1)].name,
  );
  const { oneOf: _, discriminator: __, ...schema } = operation.requestBody?.content['application/json'].schema ?? {};
  const ajv = new Ajv({ strict: false, validateFormats: false });
  return [
    ...[...address.searchParams.keys()].filter((name) => !known.includes(name)),
    ...(body && !ajv.validate({ ...schema, additionalProperties: false }, body) ? [ajv.errorsText()] : []),
  ];
}

export function fakeApi({ description, ...services }) {
  // `files` are named as in `uses`: `owner/repo/path@ref`.
  const state = { checks: [], comments: [], files: {}, pulls: [], changedFiles: [], messages: [], requests: [] };
  function answer({ method, headers }, address, bytes) {
    const asked = `${method} ${address.pathname.replace('/api/v3', '')}`;
    const route = Object.keys(ROUTES).find((each) => new RegExp(`^${each.replace(/\{\w+\}/g, '[^/]+')}$`).test(asked));
    state.requests.push(asked);
    if (!route || !headers.authorization) return [route ? 401 : 404, { message: `no ${asked}` }];
    const call = {
      address,
      id: Number(/\/(\d+)(\/|$)/.exec(asked)?.[1]),
      body: bytes.length > 0 ? JSON.parse(bytes) : undefined,
    };
    const faults = description ? objections(description, route, call) : [];
    return faults.length > 0
      ? [400, { message: `against the description: ${faults}` }]
      : ROUTES[route]({ ...state, ...services }, call);
  }
  return { state, answer };
}
