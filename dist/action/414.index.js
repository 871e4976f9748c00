export const id = 414;
export const ids = [414];
export const modules = {

/***/ 77594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ET: () => (/* binding */ ONCE),
  Ng: () => (/* binding */ connect),
  c2: () => (/* binding */ statusOf)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/bottleneck/light.js
var light = __webpack_require__(63251);
;// CONCATENATED MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
// pkg/dist-src/index.js


// pkg/dist-src/version.js
var VERSION = "0.0.0-development";

// pkg/dist-src/wrap-request.js
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}

// pkg/dist-src/generated/triggers-notification-paths.js
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];

// pkg/dist-src/route-matcher.js
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}

// pkg/dist-src/index.js
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = light,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;


// EXTERNAL MODULE: ./lib/support/values.js
var values = __webpack_require__(19809);
// EXTERNAL MODULE: ./lib/github/deadline.js
var deadline = __webpack_require__(90987);
;// CONCATENATED MODULE: ./lib/github/api.js





/** A rate limit can ask for up to an hour, which is not worth a runner's time. */
const LONGEST_WAIT_SECONDS = 15;
const RETRIES = 2;
const statusOf = (cause) => (0,values/* asNumber */.i)((0,values/* asFields */.qI)(cause).status);
/** For a write that adds something. After a 5xx it may have been carried out, and a retry would double it. */
const ONCE = { request: { retries: 0 } };
/** A client for `GITHUB_API_URL`, which waits out short rate limits and gives up a request that stalls. */
function connect(token, cancelled) {
    const mayWait = (seconds, _request, _client, tries) => seconds <= LONGEST_WAIT_SECONDS && tries < RETRIES && !cancelled.aborted;
    const quiet = { debug() { }, info() { }, warn() { }, error() { } };
    const options = {
        log: quiet,
        retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
        throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
    };
    const api = (0,github/* getOctokit */.Q)(token, options, dist_bundle/* retry */.L, throttling);
    api.hook.before('request', (request) => {
        request.request = { ...request.request, signal: AbortSignal.timeout(deadline/* STALL_MS */.G) };
    });
    return api;
}


/***/ }),

/***/ 96414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  post: () => (/* binding */ post)
});

// EXTERNAL MODULE: ./lib/model/problem.js
var model_problem = __webpack_require__(51246);
// EXTERNAL MODULE: ./lib/support/text.js
var support_text = __webpack_require__(45340);
// EXTERNAL MODULE: ./lib/github/api.js + 1 modules
var github_api = __webpack_require__(77594);
// EXTERNAL MODULE: ./lib/render/annotations.js
var render_annotations = __webpack_require__(17354);
// EXTERNAL MODULE: ./lib/model/result.js
var model_result = __webpack_require__(94484);
// EXTERNAL MODULE: ./lib/support/collections.js
var collections = __webpack_require__(92238);
// EXTERNAL MODULE: ./lib/render/markdown.js
var markdown = __webpack_require__(43419);
// EXTERNAL MODULE: ./lib/render/rows.js
var rows = __webpack_require__(23671);
// EXTERNAL MODULE: ./lib/render/summary.js + 1 modules
var summary = __webpack_require__(31179);
// EXTERNAL MODULE: ./lib/render/words.js
var words = __webpack_require__(48653);
;// CONCATENATED MODULE: ./lib/render/check-run.js








/** GitHub takes 65,535 bytes, in a Check Run as in a comment. */
const MOST_BYTES = 65_000;
const MOST_SUITES = 50;
/** A line for each suite, for the browser tests and for coverage. */
function signals(result) {
    const { suites, problems, coverage } = result;
    const line = (hasFailed, name, words) => `- ${rows/* ROW_ICONS */.Yk[hasFailed ? 'failed' : 'passed']} **${markdown/* text */.Qq((0,support_text/* clip */.$Q)(name, 100))}**: ${words}`;
    const ofSuites = (0,collections/* groupBy */.$z)(suites, ({ name, stated }) => stated?.suite ?? name)
        .slice(0, MOST_SUITES)
        .map((same) => {
        const sum = (key) => same.reduce((total, { findings }) => total + (findings.counts?.[key] ?? 0), 0);
        const hasProblem = same.some(({ name, findings }) => [...findings.problems, ...problems.filter(({ suite }) => suite === name)].some(model_problem/* isError */.bJ));
        const words = same.some(({ findings }) => findings.counts)
            ? `${sum('passed')} passed, ${sum('failed')} failed`
            : 'no test counts';
        return line(sum('failed') > 0 || hasProblem, same[0].stated?.suite ?? same[0].name, hasProblem ? `${words}, and a problem` : words);
    });
    const browser = (0,model_result/* browserCounts */.Fn)(suites);
    const hasProblemWith = (start) => problems.some((problem) => (0,model_problem/* isError */.bJ)(problem) && problem.code.startsWith(start));
    const browserFailed = suites.some(({ findings }) => findings.browser && findings.counts?.failed && findings.browser.passed < findings.browser.total);
    return [
        ...ofSuites,
        ...(browser
            ? [
                line(browserFailed, 'Browser tests', `${browser.passed} of ${browser.total} passed, ${(0,support_text/* plural */.LS)(browser.consoleErrors, 'console error')}`),
            ]
            : []),
        ...(hasProblemWith('no-browser-tests') ? [line(true, 'Browser tests', 'not configured')] : []),
        ...(coverage || hasProblemWith('coverage-')
            ? [line(hasProblemWith('coverage-'), 'Coverage', `${(0,words/* percentText */.fL)(coverage?.lines)} of lines`)]
            : []),
    ].join('\n');
}
function withinLimit(result, sourceUrl, ...around) {
    const budget = MOST_BYTES - Buffer.byteLength(around.join(''));
    return markdown/* paragraphs */.qN(around[0], (0,summary/* renderSummary */.B)(result, { sourceUrl, budget }).trimEnd(), around[1]);
}
const checkRunOutput = (result, sourceUrl, runUrl) => ({
    title: (0,support_text/* clip */.$Q)((0,words/* headline */.Pl)(result), 200),
    summary: withinLimit(result, sourceUrl, signals(result), `[The run](${runUrl})`),
});
const commentBody = (result, sourceUrl, runUrl, marker) => withinLimit(result, sourceUrl, marker, `<sub>[The run](${runUrl}) of ${markdown/* code */.aY(result.commit?.slice(0, 7) ?? 'an unknown commit')}</sub>`);

// EXTERNAL MODULE: ./lib/github/outputs.js
var outputs = __webpack_require__(74573);
;// CONCATENATED MODULE: ./lib/github/check-run.js




const BATCH = 50;
/** Of each level. GitHub allows 500 requests that create content in an hour. */
const MOST_ANNOTATIONS = 2500;
const forApi = ({ level, title, message, file = '', line = 1, endLine = line }) => ({
    path: file,
    start_line: line,
    end_line: endLine,
    annotation_level: level === 'error' ? 'failure' : 'warning',
    title,
    message,
});
/**
 * Creates the check as completed, so that none is ever left in progress. Gives whether it holds the annotations that
 * have a place; the others are in its summary.
 */
async function createCheckRun(api, name, result, { owner, repo, headSha }, { sourceUrl, runUrl }) {
    const annotations = (0,render_annotations/* selectAnnotations */.T)(result, MOST_ANNOTATIONS)
        .filter(({ file }) => file)
        .map(forApi);
    const output = checkRunOutput(result, sourceUrl, runUrl);
    const create = (first) => api.rest.checks.create({
        owner,
        repo,
        name,
        head_sha: headSha,
        status: 'completed',
        conclusion: outputs/* CONCLUSIONS */.F[result.status],
        details_url: runUrl,
        output: { ...output, annotations: first },
    });
    try {
        const { data } = await create(annotations.slice(0, BATCH));
        for (let start = BATCH; start < annotations.length; start += BATCH)
            await api.rest.checks.update({
                owner,
                repo,
                check_run_id: data.id,
                output: { ...output, annotations: annotations.slice(start, start + BATCH) },
                ...github_api/* ONCE */.ET,
            });
        return true;
    }
    catch (cause) {
        // The verdict matters more than an annotation that GitHub will not take.
        if ((0,github_api/* statusOf */.c2)(cause) !== 422 || annotations.length === 0)
            throw cause;
        await create([]);
        return false;
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/github/comment.js



/** Anyone can write a comment that looks like ours. */
const TRUSTED = ['OWNER', 'MEMBER', 'COLLABORATOR'];
/** On `workflow_run`, the payload names no pull request of a fork, and a number from an artifact cannot be trusted. */
async function pullRequestOf(api, { owner, repo, pullRequest, endedRun, headSha }) {
    if (!endedRun)
        return pullRequest;
    const open = await api.paginate(api.rest.pulls.list, {
        owner,
        repo,
        state: 'open',
        head: `${endedRun.owner}:${endedRun.branch}`,
        per_page: 100,
    });
    return open.find(({ head }) => head.sha === headSha && head.repo?.id === endedRun.repositoryId)?.number;
}
/** Keeps one comment for each `topic`. With `mayCreate` false, it only brings an earlier one up to date. */
async function keepComment(api, topic, mayCreate, result, event, { sourceUrl, runUrl }) {
    const { owner, repo, order } = event;
    const issue_number = await pullRequestOf(api, event);
    if (issue_number === undefined)
        return;
    const start = `<!-- test-runner ${(0,external_node_crypto_.createHash)('sha256').update(topic).digest('hex').slice(0, 12)} `;
    const body = commentBody(result, sourceUrl, runUrl, `${start}${order.join(' ')} -->`);
    const comments = await api.paginate(api.rest.issues.listComments, { owner, repo, issue_number, per_page: 100 });
    const ours = comments.find((comment) => comment.body?.startsWith(start) &&
        (comment.user?.type === 'Bot' || TRUSTED.includes(comment.author_association ?? '')));
    const [run = 0, attempt = 0] = ours?.body?.slice(start.length).split(' ', 2).map(Number) ?? [];
    if ((run - order[0] || attempt - order[1]) > 0)
        return;
    if (ours)
        await api.rest.issues.updateComment({ owner, repo, comment_id: ours.id, body });
    else if (mayCreate)
        await api.rest.issues.createComment({ owner, repo, issue_number, body, ...github_api/* ONCE */.ET });
}

;// CONCATENATED MODULE: ./lib/github/post.js





/** Posts the Check Run and the comment. Never throws: the verdict does not depend on either. */
async function post(result, options, event, links, cancelled) {
    const { checkName, comment, githubToken, name } = options;
    const problems = [];
    let isReadOnly = false;
    const note = (what, permission) => (cause) => {
        const isRefused = (0,github_api/* statusOf */.c2)(cause) === 403 && !/rate limit/i.test((0,support_text/* messageOf */.bD)(cause));
        const remedy = isRefused
            ? `Give the job the permission \`${permission}: write\`.`
            : 'The verdict stands, and the job summary has the same.';
        if (isRefused && event.isFromFork)
            isReadOnly = true;
        else
            problems.push((0,model_problem/* warning */.$e)('publish-failed', `The ${what} was not posted: ${(0,support_text/* firstLine */.TM)((0,support_text/* messageOf */.bD)(cause))}`, remedy));
        return false;
    };
    if (!githubToken)
        return {
            hasAnnotations: false,
            problems: [
                (0,model_problem/* warning */.$e)('publish-failed', 'There is no token to post with.', 'Leave `github-token` unset, or give it a token.'),
            ],
        };
    const api = (0,github_api/* connect */.Ng)(githubToken, cancelled);
    // The reporter speaks for the pull request. Any other job speaks for itself, so that a green one cannot hide a red one.
    const topic = JSON.stringify([result.job?.key ?? name ?? checkName ?? '', result.job?.shard?.index]);
    const [hasAnnotations] = await Promise.all([
        checkName !== undefined && createCheckRun(api, checkName, result, event, links).catch(note('Check Run', 'checks')),
        comment !== 'never' &&
            keepComment(api, topic, comment === 'always' || result.status === 'FAIL', result, event, links).catch(note('comment', 'pull-requests')),
    ]);
    return { hasAnnotations, isReadOnly, problems };
}


/***/ })

};
