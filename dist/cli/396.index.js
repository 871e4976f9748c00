"use strict";
exports.id = 396;
exports.ids = [396];
exports.modules = {

/***/ 1396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gatherMerge: () => (/* binding */ gatherMerge)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./lib/formats/limits.js
var limits = __webpack_require__(167);
// EXTERNAL MODULE: ./lib/history/comparer.js
var history_comparer = __webpack_require__(9352);
// EXTERNAL MODULE: ./lib/model/problem.js
var model_problem = __webpack_require__(1061);
// EXTERNAL MODULE: ./lib/support/collections.js
var collections = __webpack_require__(2869);
;// CONCATENATED MODULE: ./lib/judge/counted-results.js


// Which of the stored results a merge counts.
/** Results are of one job if a workflow says so, or if they are the same shard or the very same result. */
const slotOf = ({ key, leg, shard, id }) => JSON.stringify([key, leg ?? (shard ? shard.index : id)]);
/** After "re-run failed jobs" a job has a result from each attempt, and only its newest counts. */
function newestAttempts(results) {
    return (0,collections/* groupBy */.$z)(results, ({ job }) => slotOf(job)).flatMap((same) => {
        const newest = Math.max(...same.map(({ job }) => job.attempt));
        return same.filter(({ job }) => job.attempt === newest);
    });
}
/** A needed job without results may have called a reusable workflow, whose jobs have ids of their own. */
function neededAmong(results, needs) {
    const ids = Object.keys(needs);
    const areAllKnown = ids.length > 0 && ids.every((id) => needs[id] === 'skipped' || results.some(({ job }) => job.job === id));
    return results.filter(({ job }) => !areAllKnown || job.job === undefined || ids.includes(job.job));
}
/** Another reporter may be there for these, or they have been forgotten. */
const unneededFailures = (leftOut) => (0,collections/* unique */.Am)(leftOut.flatMap(({ job }) => (job.status === 'FAIL' ? [job.job] : []))).map((id) => (0,model_problem/* warning */.$e)('job-failed', `The tests of the job ${id} have failed, and do not count here.`, 'If they should, add it to `needs`.'));

;// CONCATENATED MODULE: ./lib/model/job.js
const jobLabel = ({ label, shard }) => [label, shard && `shard ${shard.index}/${shard.total}`].filter(Boolean).join(', ') || 'tests';

;// CONCATENATED MODULE: ./lib/judge/job-rows.js


/** A row for each result, each shard that sent none, and each needed job that has none. */
function jobRows({ jobs, needs }) {
    const STATES = { success: 'passed', skipped: 'skipped', cancelled: 'cancelled' };
    const rowsOf = (same) => {
        const [{ label, shard }] = same;
        const rowOf = (job) => ({
            label: jobLabel(job),
            state: job.status === 'FAIL' ? 'failed' : 'passed',
            counts: job.counts,
            durationMs: job.durationMs,
        });
        if (!shard)
            return same.map(rowOf);
        return Array.from({ length: shard.total }, (_, place) => {
            const found = same.filter((job) => job.shard?.index === place + 1);
            return found.length > 0
                ? found.map(rowOf)
                : [{ label: jobLabel({ label, shard: { ...shard, index: place + 1 } }), state: 'missing' }];
        }).flat();
    };
    const silent = Object.entries(needs).filter(([id]) => !jobs.some(({ job }) => job === id));
    return [
        ...(0,collections/* groupBy */.$z)(jobs, ({ key }) => key).flatMap(rowsOf),
        ...silent.map(([label, result]) => ({ label, state: STATES[result] ?? 'failed' })),
    ];
}

// EXTERNAL MODULE: ./lib/model/result.js
var model_result = __webpack_require__(6277);
// EXTERNAL MODULE: ./lib/support/text.js
var support_text = __webpack_require__(3357);
// EXTERNAL MODULE: ./lib/model/coverage.js
var model_coverage = __webpack_require__(9014);
// EXTERNAL MODULE: ./lib/support/paths.js
var paths = __webpack_require__(4016);
// EXTERNAL MODULE: ./lib/judge/excuses.js
var excuses = __webpack_require__(9954);
// EXTERNAL MODULE: ./lib/judge/run-rules.js
var run_rules = __webpack_require__(6623);
;// CONCATENATED MODULE: ./lib/judge/deferred-rules.js







/** What each shard has left to the merge. */
function deferredGates(shards, coverage) {
    const facts = shards.flatMap(({ shard }) => shard ?? []);
    const gates = (0,collections/* groupBy */.$z)(facts.flatMap(({ coverageGates }) => coverageGates), (gate) => JSON.stringify(gate));
    const unmatched = (0,collections/* unique */.Am)(facts.flatMap(({ asked }) => asked)).filter((item) => !facts.some(({ matched }) => matched.includes(item)));
    const isAffected = shards[0]?.mode === 'affected';
    const counts = (0,model_result/* sumOf */.XN)(shards.map((shard) => shard.counts));
    const baseline = shards.find(({ shard }) => shard?.holdsPassRate)?.comparison;
    const idle = shards[0]?.isNarrowed || isAffected
        ? []
        : (0,collections/* unique */.Am)(facts.flatMap(({ shares }) => shares.map(({ suite }) => suite))).filter((suite) => !shards.some(({ totals }) => totals[suite]));
    const minimum = Math.max(...facts.map(({ minTests = 0 }) => minTests));
    const missed = [
        ...unmatched.map((item) => (0,model_problem/* error */.z3)('no-match', `No test of any shard matches ${item.replace(':', ' ')}.`, 'Check the spelling.')),
        ...idle.map((suite) => (0,model_problem/* error */.z3)('no-tests', `The suite ${suite} found no tests in any shard.`, "Check the runner's own patterns and filters.")),
    ];
    return [
        ...(missed.length > 0
            ? missed
            : isAffected && !minimum && !counts?.total
                ? []
                : (0,run_rules/* countProblems */._k)(counts, minimum || undefined)),
        ...(baseline && !isAffected && !shards[0]?.isNarrowed ? (0,excuses/* passRateProblems */.ok)(counts, baseline) : []),
        ...gates.flatMap(([{ directory, thresholds }]) => (0,run_rules/* coverageProblems */.DM)(directory === '.'
            ? coverage
            : (0,model_coverage/* coverageOf */._5)(coverage?.files.filter(({ path }) => (0,paths/* isWithin */.UO)(directory, path)) ?? []), thresholds)),
    ];
}

;// CONCATENATED MODULE: ./lib/judge/shard-rules.js




const SAME_PLAN = 'The shards worked from different files, options or timings. Use "Re-run all jobs".';
function suiteProblem(shares, shards, where) {
    const [{ suite, of }] = shares;
    const given = (0,collections/* groupBy */.$z)(shares.flatMap(({ units }) => units), (unit) => unit);
    const twice = given.flatMap(([unit, again]) => (again ? unit : []));
    const faults = [
        twice.length > 0 && `${(0,support_text/* listOf */.c3)(twice)} ran more than once`,
        given.length < of && `${(0,support_text/* plural */.LS)(of - given.length, 'file')} of ${of} ran in no shard`,
    ].filter(Boolean);
    const agree = shares.length === shards && (0,collections/* unique */.Am)(shares.map(({ split }) => split)).length === 1;
    if (agree && faults.length === 0)
        return [];
    return [
        (0,model_problem/* error */.z3)('shard-mismatch', `The shards of ${suite}${where} are not the whole suite exactly once${faults.length > 0 ? `: ${faults.join(', and ')}` : ''}.`, SAME_PLAN),
    ];
}
/** The shards of one job and variant must all be there, and together be each suite exactly once. */
function shardProblems(jobs) {
    const shards = jobs.flatMap(({ shard }) => shard ?? []);
    const { label } = jobs[0];
    const where = label && ` in ${label}`;
    const [total = 0, other] = (0,collections/* unique */.Am)(shards.map((shard) => shard.total));
    if (other)
        return [
            (0,model_problem/* error */.z3)('shard-mismatch', `Some shards${where} are out of ${total}, and some out of ${other}.`, 'Give every `shard` the same total.'),
        ];
    const missing = Array.from({ length: total }, (_, place) => place + 1).filter((index) => !shards.some((shard) => shard.index === index));
    if (missing.length > 0) {
        const names = (0,support_text/* listOf */.c3)(missing.map((index) => jobLabel({ label: '', shard: { index, total } })), 8);
        return [
            (0,model_problem/* error */.z3)('shard-missing', `No result came from ${names}${where}.`, 'Read its log, then run it again ("Re-run failed jobs" in a workflow). If it never started, check the matrix against the total in `shard`.'),
        ];
    }
    // A shard that is doubled, or that failed before it had a plan, has been named for that.
    if (shards.length > total || jobs.some(({ status, shard }) => status === 'FAIL' && shard?.shares.length === 0))
        return [];
    const mismatches = (0,collections/* groupBy */.$z)(shards.flatMap(({ shares }) => shares), ({ suite }) => suite).flatMap((shares) => suiteProblem(shares, total, where));
    if (mismatches.length > 0 || (0,collections/* unique */.Am)(jobs.map(({ tracked }) => tracked)).length === 1)
        return mismatches;
    // Only a warning, since a job may well stamp a tracked file, and a tool may tidy one as it runs.
    const message = `The shards${where} ran on different files: tracked ones were edited between them.`;
    return [
        (0,model_problem/* warning */.$e)('shard-mismatch', message, 'Run every shard on the same files. Have git ignore a file that each job writes anew.'),
    ];
}

;// CONCATENATED MODULE: ./lib/judge/merge-rules.js









const RERUN = 'Read that job\'s log, then use "Re-run failed jobs".';
function needProblems({ needs, jobs, options }) {
    return Object.entries(needs).flatMap(([id, result]) => {
        const own = jobs.filter(({ job }) => job === id);
        const isExplained = (own.length > 0 ? own : jobs.filter(({ job = '' }) => !(job in needs))).some(({ status }) => status === 'FAIL');
        if (result === 'success' ||
            (result === 'failure' && isExplained) ||
            (result === 'skipped' && options.allowedSkips.includes(id)))
            return [];
        if (result === 'skipped')
            return (0,model_problem/* error */.z3)('job-skipped', `The job ${id} was skipped.`, 'If a job that it needs has failed, mend that. If it may be skipped, list it in `allowed-skips`.');
        if (result === 'cancelled')
            return (0,model_problem/* error */.z3)('job-cancelled', `The job ${id} was cancelled.`, 'Run it again. With `fail-fast: false`, one failure does not cancel the other legs.');
        return (0,model_problem/* error */.z3)('job-failed', `The job ${id} failed, and its results do not say why.`, RERUN);
    });
}
function legProblems(jobs) {
    const doubled = (0,collections/* groupBy */.$z)(jobs, (job) => JSON.stringify([job.key, job.shard?.index ?? job.leg ?? job.id])).filter((same) => same.length > 1);
    const missing = (0,collections/* groupBy */.$z)(jobs, ({ job = '' }) => job).flatMap((same) => {
        const [found, expected] = [
            (0,collections/* unique */.Am)(same.map(({ leg }) => leg)).length,
            Math.max(...same.map(({ legs = 0 }) => legs)),
        ];
        const message = `The job ${same[0].job} has ${expected} legs in its matrix, and results came from ${found}.`;
        return found < expected ? (0,model_problem/* error */.z3)('job-missing', message, RERUN) : [];
    });
    return [
        ...doubled.map(([job, ...others]) => (0,model_problem/* error */.z3)('job-doubled', `There are ${others.length + 1} results for ${jobLabel(job)}.`, 'Give each job its own `shard`, or its own `name`.')),
        ...missing,
    ];
}
function commitProblems({ jobs, expected }) {
    const [commonest] = (0,collections/* groupBy */.$z)(jobs, ({ commit = '' }) => commit).sort((a, b) => b.length - a.length);
    const commit = expected.commit ?? commonest?.[0].commit;
    const differs = (ours, theirs) => ours !== undefined && ours !== theirs;
    return jobs.flatMap((job) => {
        const isStranger = job.commit !== commit || differs(expected.sha, job.sha) || differs(expected.runId, job.runId);
        const which = job.commit === commit
            ? 'another run'
            : `commit ${job.commit?.slice(0, 12) ?? 'unknown'}, not ${commit?.slice(0, 12) ?? 'that of the others'}`;
        return isStranger
            ? (0,model_problem/* error */.z3)('other-commit', `The result of ${jobLabel(job)} is from ${which}.`, 'Have every job check out the same commit, and remove old results.')
            : [];
    });
}
/** Those of the jobs, each once, with the jobs that had it. */
function carriedProblems(jobs) {
    const all = jobs.flatMap((job) => {
        const isUnexplained = job.status === 'FAIL' && !job.counts?.failed && !job.problems.some(model_problem/* isError */.bJ);
        return [
            ...job.problems,
            ...(isUnexplained ? [(0,model_problem/* error */.z3)('job-failed', 'It failed without saying why.', RERUN)] : []),
        ].map((problem) => ({ problem, job }));
    });
    return (0,collections/* groupBy */.$z)(all, ({ problem: { severity, message, file, line } }) => `${severity}\0${message}\0${file}\0${line}`).map((same) => {
        const labels = (0,support_text/* listOf */.c3)((0,collections/* unique */.Am)(same.map(({ job }) => jobLabel(job)))).replaceAll(', shard', ' shard');
        return {
            ...same[0].problem,
            suite: undefined,
            message: jobs.length > 1 ? `${labels}: ${same[0].problem.message}` : same[0].problem.message,
        };
    });
}
function judgeMerge(evidence) {
    const { jobs, needs, options } = evidence;
    const sharded = (0,collections/* groupBy */.$z)(jobs.filter(({ shard }) => shard), ({ key }) => key);
    const ofShards = sharded.flatMap(shardProblems);
    // A shard that is missing is a leg that is missing, and has been named better.
    const ofLegs = legProblems(jobs).filter(({ code }) => code !== 'job-missing' || !ofShards.some((problem) => problem.code === 'shard-missing'));
    const early = [
        ...evidence.problems,
        ...ofShards,
        ...ofLegs,
        ...commitProblems(evidence),
        ...carriedProblems(jobs),
        ...needProblems(evidence),
    ];
    const areAllExcused = Object.values(needs).includes('skipped') && jobs.length === 0;
    if (!early.some(model_problem/* isError */.bJ) &&
        (areAllExcused || (jobs.length > 0 && jobs.every(({ status }) => status === 'NOT_CONFIGURED'))))
        return {
            status: 'NOT_CONFIGURED',
            reason: areAllExcused ? 'Tests: skipped' : 'Tests: not configured',
            problems: early,
        };
    const counts = (0,model_result/* sumOf */.XN)(jobs.map((job) => job.counts));
    const late = () => [
        ...(jobs.length === 0
            ? [
                (0,model_problem/* error */.z3)('job-missing', 'No job has left a result.', 'Check that the jobs in `needs` run test-runner, with `artifact` on.'),
            ]
            : []),
        ...sharded
            .filter(([{ status }]) => status !== 'NOT_CONFIGURED')
            .flatMap((shards) => deferredGates(shards, evidence.shardCoverage.get(shards[0].key))),
        ...(options.minTests ? (0,run_rules/* countProblems */._k)(counts, options.minTests) : []),
        ...(0,run_rules/* coverageProblems */.DM)(evidence.coverage, options.coverageThreshold),
    ];
    const found = early.some(model_problem/* isError */.bJ)
        ? early
        : [...early, ...(0,collections/* groupBy */.$z)(late(), ({ message }) => message).map(([problem]) => problem)];
    const problems = [...found.filter(model_problem/* isError */.bJ), ...found.filter((problem) => !(0,model_problem/* isError */.bJ)(problem))];
    const hasFailedTests = jobs.some(({ status, counts }) => status === 'FAIL' && counts?.failed);
    const causes = [
        hasFailedTests && `${(0,support_text/* plural */.LS)(evidence.failed, 'test')} failed.`,
        problems.find(model_problem/* isError */.bJ)?.message,
    ].filter(Boolean);
    if (causes.length > 0)
        return { status: 'FAIL', reason: (0,support_text/* clip */.$Q)(causes.join(' '), 500), problems };
    if (jobs.every(({ mode, totals }) => mode === 'affected' && Object.values(totals).every((total) => total === 0)))
        return { status: 'PASS', reason: excuses/* AFFECTS_NO_TEST */.ES, problems };
    return {
        status: 'PASS',
        reason: counts ? (0,excuses/* passedReason */.XD)(counts) : 'Every job passed.',
        problems,
    };
}

// EXTERNAL MODULE: ./lib/model/records.js
var model_records = __webpack_require__(1664);
// EXTERNAL MODULE: ./lib/model/stored.js
var model_stored = __webpack_require__(383);
// EXTERNAL MODULE: ./lib/read/stored-result.js
var stored_result = __webpack_require__(8578);
// EXTERNAL MODULE: ./lib/record/coverage-store.js + 1 modules
var coverage_store = __webpack_require__(650);
// EXTERNAL MODULE: ./lib/record/locate/paths.js
var locate_paths = __webpack_require__(4883);
;// CONCATENATED MODULE: ./lib/pipeline/combine.js






// What several jobs have said, as one.
/** The same failure in several jobs is listed once. */
function distinct(results, list) {
    const all = results.flatMap((result) => result[list].map((failure) => ({ failure, job: result.job })));
    const groups = (0,collections/* groupBy */.$z)(all, ({ failure: { suite, name, file, line, change } }) => `${suite}\0${name}\0${file}\0${line}\0${change}`);
    // Namesakes within one job are different tests.
    const listed = groups.flatMap((same) => {
        const [most] = (0,collections/* groupBy */.$z)(same, ({ job }) => job.id).sort((a, b) => b.length - a.length);
        return (most ?? []).map(({ failure }) => ({ ...failure, jobs: (0,collections/* unique */.Am)(same.map(({ job }) => jobLabel(job))) }));
    });
    return { listed, repeats: all.length - listed.length };
}
/** The strongest claim that any job makes. A narrowed run makes none. */
function modeOf(jobs) {
    const modes = jobs.flatMap(({ mode, isNarrowed }) => (isNarrowed ? [] : mode));
    return ['full-suite', 'report', 'affected', 'e2e'].find((mode) => modes.includes(mode)) ?? 'targeted';
}
/** The changed lines are known only if every job that has coverage knew them. */
function withChanges(coverage, results) {
    const known = results.flatMap(({ job, folder }) => (0,external_node_fs_.existsSync)(external_node_path_default().join(folder, model_stored/* OUTPUT_FILES */.Y7.measurements)) ? [job.changedLines] : []);
    return coverage && known.every(Boolean) ? (0,model_coverage/* withPatch */.b5)(coverage, Object.assign({}, ...known)) : coverage;
}
/** A test that changed in the same way in several jobs is named once. */
function combined(all) {
    const sum = (of) => all.reduce((total, each) => total + of(each), 0);
    const listOf = (key) => {
        const names = all.flatMap(({ tests }) => tests[key].names);
        return {
            count: sum(({ tests }) => tests[key].count) - (names.length - (0,collections/* unique */.Am)(names).length),
            names: (0,collections/* unique */.Am)(names),
        };
    };
    const [first, second] = all;
    return !first || !second
        ? first
        : {
            ...first,
            tests: {
                fixed: listOf('fixed'),
                added: listOf('added'),
                removed: listOf('removed'),
                skipped: listOf('skipped'),
            },
            existing: sum(({ existing }) => existing),
            before: { passed: sum(({ before }) => before.passed), failed: sum(({ before }) => before.failed) },
            coverageBefore: undefined,
        };
}

// EXTERNAL MODULE: ./lib/pipeline/gathered.js
var gathered = __webpack_require__(5305);
// EXTERNAL MODULE: ./lib/pipeline/memory.js + 5 modules
var pipeline_memory = __webpack_require__(8678);
;// CONCATENATED MODULE: ./lib/pipeline/merge.js





















const suiteName = (job, suite) => `${jobLabel(job)}: ${suite}`;
/** Does the work, and notes as a problem if the result turns out to be damaged. */
function reading(folder, problems, work) {
    try {
        return work();
    }
    catch (cause) {
        if (!(cause instanceof limits/* BrokenReport */.y5) && !(cause instanceof Error && 'syscall' in cause))
            throw cause;
        const what = cause instanceof limits/* BrokenReport */.y5 ? cause.message : 'cannot be read';
        problems.push((0,model_problem/* error */.z3)('report-broken', `The result in ${external_node_path_default().basename(folder)} ${what}.`, 'Run that job again, with the same version of test-runner as this one.'));
        return undefined;
    }
}
async function findResults({ options }, scratch, host) {
    if (options.results.length > 0) {
        const found = options.results.map((given) => ({
            given,
            folders: (0,stored_result/* resultFolders */.l)(external_node_path_default().resolve(options.workingDirectory, given)),
        }));
        const empty = found.filter(({ folders }) => folders.length === 0);
        const problems = empty.map(({ given }) => (0,model_problem/* error */.z3)('job-missing', `There is no result in ${given}.`, 'Each job must run with `output-dir`, and have got as far as writing it.'));
        return { folders: found.flatMap(({ folders }) => folders), problems };
    }
    if (!host.fetchResults)
        throw new model_problem/* UsageError */.eb('`merge` needs folders.', 'Name the `output-dir` of each run, or a folder that holds them.');
    const folder = external_node_path_default().join(scratch, 'results');
    (0,external_node_fs_.mkdirSync)(folder);
    return { ...(await host.fetchResults(folder)), folders: (0,stored_result/* resultFolders */.l)(folder) };
}
function copyTests({ folder, job, failures, flakes }, records, onTest) {
    const described = new Map([...failures, ...flakes].map((failure) => [`${failure.suite}\0${failure.name}`, failure]));
    let count = 0;
    (0,stored_result/* forEachStoredTest */.aH)(folder, (test) => {
        const { suite, name, status, durationMs } = test;
        const failure = status === 'failed' || status === 'flaky'
            ? (described.get(`${suite}\0${(0,support_text/* clip */.$Q)(name.trim(), model_records/* LONGEST_NAME */.B6)}`) ?? {
                name,
                suite,
                message: '',
                stack: '',
                kind: 'exception',
            })
            : undefined;
        records.addTest({ ...test, suite: suiteName(job, suite) }, { titles: name.split(model_records/* TITLE_SEPARATOR */.XD), status: status === 'flaky' ? 'passed' : status, durationMs }, failure);
        onTest(test, failure?.message);
        count += 1;
    });
    if (count !== (job.counts?.total ?? 0))
        throw new limits/* BrokenReport */.y5(`lists ${count} tests, and counts ${job.counts?.total ?? 0}`);
}
const suitesOf = ({ job, suites }) => suites.map((suite) => ({
    ...suite,
    name: suiteName(job, suite.name),
    findings: { ...suite.findings, problems: job.problems.filter((problem) => problem.suite === suite.name) },
}));
/** One verdict from the results of several jobs. Their tests pass through, one job at a time. */
async function gatherMerge(job, records, scratch, host) {
    const { options, checkout } = job;
    const { folders, problems, needs = options.needs ?? {}, runId, sha } = await findResults(job, scratch, host);
    const stored = folders.flatMap((folder) => reading(folder, problems, () => (0,stored_result/* readStoredResult */.nK)(folder)) ?? []);
    const byPlace = (a, b) => a.job.label.localeCompare(b.job.label) || (a.job.shard?.index ?? 0) - (b.job.shard?.index ?? 0);
    const newest = newestAttempts(stored);
    const results = neededAmong(newest, needs).sort(byPlace);
    problems.push(...unneededFailures(newest.filter((result) => !results.includes(result))));
    const jobs = results.map((result) => result.job);
    const newStore = () => new coverage_store/* CoverageStore */.u(new locate_paths/* PathResolver */.CC(checkout));
    const [store, shardCoverage] = [newStore(), new Map()];
    const comparisons = [];
    const saves = [];
    for (const group of (0,collections/* groupBy */.$z)(results, (result) => result.job.key)) {
        const { key, shard, isNarrowed, mode, comparison } = group[0].job;
        const commit = group.some((result) => result.job.shard?.uncommitted) ? undefined : (group[0].job.commit ?? '');
        const memory = new pipeline_memory/* Memory */.c(job, host, key);
        const isWhole = shard !== undefined && mode === 'full-suite' && !isNarrowed;
        const total = (0,model_result/* sumOf */.XN)(group.map((result) => result.job.counts))?.total;
        // A job that is no shard has written its own history, and knows what was removed.
        const baseline = isWhole && comparison ? await memory.baselineAt(comparison) : undefined;
        const comparer = baseline && new history_comparer/* Comparer */.C(baseline);
        const recording = isWhole ? await memory.record(total) : undefined;
        const own = shard && newStore();
        for (const result of group) {
            reading(result.folder, problems, () => {
                copyTests(result, records, (test, message) => {
                    recording?.recorder.add(test, message);
                    comparer?.add(test);
                });
                (0,stored_result/* forEachLine */.FF)(external_node_path_default().join(result.folder, model_stored/* OUTPUT_FILES */.Y7.measurements), (line) => {
                    for (const each of [store, own])
                        each?.addStored(line);
                });
            });
        }
        const lines = shardCoverage.set(key, withChanges(own?.finish(), group)).get(key)?.lines;
        const hasAll = group.length === shard?.total && !group.some((result) => result.job.problems.some(model_problem/* isCutShort */.zy));
        const stated = group.flatMap((result) => result.job.comparison ?? []);
        comparisons.push(...(comparer && hasAll
            ? [comparer.finish('whole')]
            : stated.map((each, place) => (shard && place > 0 ? { ...each, before: { passed: 0, failed: 0 } } : each))));
        const wallMs = {};
        for (const { name, findings } of group.flatMap(({ suites }) => suites))
            wallMs[name] = (wallMs[name] ?? 0) + findings.statedMs;
        if (recording)
            saves.push((isComplete) => recording.save({ commit, date: (0,gathered/* now */.t)(), isComplete, coverage: lines && (0,model_coverage/* percent */.KN)(lines) }, wallMs));
    }
    const [failures, flakes, counts] = [
        distinct(results, 'failures'),
        distinct(results, 'flakes'),
        (0,model_result/* sumOf */.XN)(jobs.map((each) => each.counts)),
    ];
    const expected = { commit: host.step ? undefined : checkout.commit, runId, sha };
    const coverage = withChanges(store.finish(), results);
    const verdict = judgeMerge({
        options,
        needs,
        jobs,
        expected,
        problems,
        coverage,
        shardCoverage,
        failed: (counts?.failed ?? 0) - failures.repeats,
    });
    const isOwn = !verdict.problems.some(({ code }) => code === 'other-commit');
    for (const save of isOwn ? saves : [])
        verdict.problems.push(...(await save(!verdict.problems.some(model_problem/* isCutShort */.zy))));
    // Only a job that has tested all of this folder vouches for it.
    const [tree, otherTree] = (0,collections/* unique */.Am)(jobs.flatMap((each) => (each.tree && each.directory === job.directory ? [each.tree] : [])));
    const result = {
        ...verdict,
        commit: jobs[0]?.commit,
        isWebProject: results.find(({ isWebProject }) => isWebProject)?.isWebProject ?? results[0]?.isWebProject,
        counts,
        durationMs: Math.max(0, ...jobs.map(({ durationMs }) => durationMs)),
        failures: failures.listed,
        flakes: flakes.listed,
        suites: results.flatMap(suitesOf),
        coverage,
        comparison: combined(comparisons),
        merged: {
            rows: jobRows({ jobs, needs }),
            mode: modeOf(jobs),
            tree: otherTree ? undefined : tree,
            repeats: failures.repeats,
        },
    };
    return { result, measurements: [] };
}


/***/ })

};
;