"use strict";
exports.id = 755;
exports.ids = [755];
exports.modules = {

/***/ 8784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fixJob: () => (/* binding */ fixJob),
  proposeFixes: () => (/* binding */ proposeFixes)
});

// EXTERNAL MODULE: ./lib/frameworks/index.js + 40 modules
var frameworks = __webpack_require__(4564);
// EXTERNAL MODULE: ./lib/model/problem.js
var model_problem = __webpack_require__(1061);
;// CONCATENATED MODULE: ./lib/judge/fix-rules.js

const nameOf = ({ suite, name }) => `${suite}\0${name}`;
function passesByName({ tests }) {
    const passes = new Map();
    for (const test of tests)
        if (test.status === 'passed' || test.status === 'flaky')
            passes.set(nameOf(test), (passes.get(nameOf(test)) ?? 0) + 1);
    return passes;
}
const isSameFailure = (a, b) => nameOf(a) === nameOf(b) && a.file === b.file;
/** Why an edit is no fix of these failures, if it is none. Skipping, renaming or deleting a test mends nothing. */
function whyNoFix(targets, before, after) {
    const [then, now] = [passesByName(before), passesByName(after)];
    const stillFails = (failure) => after.result.failures.some((other) => isSameFailure(failure, other));
    const gained = (failure) => (now.get(nameOf(failure)) ?? 0) > (then.get(nameOf(failure)) ?? 0);
    if (targets.some(stillFails))
        return 'the test still failed';
    if (!targets.every(gained))
        return 'the test no longer ran';
    const broken = after.result.failures.find((failure) => !before.result.failures.some((other) => isSameFailure(failure, other)));
    const lost = before.tests.find((test) => (now.get(nameOf(test)) ?? 0) < (then.get(nameOf(test)) ?? 0));
    const hidden = before.result.failures.find((failure) => !stillFails(failure) && !gained(failure));
    if (broken ?? lost ?? hidden)
        return `"${(broken ?? lost ?? hidden)?.name}" ${broken ? 'broke' : 'no longer ran'}`;
    const known = before.result.problems.filter(model_problem/* isError */.bJ).map(({ code }) => code);
    return after.result.problems.find((problem) => (0,model_problem/* isError */.bJ)(problem) && !known.includes(problem.code))?.message;
}
const changesExpectation = (failures, patch) => failures.some(({ kind }) => kind === 'mismatch') || /^-(?!--).*\b(expect|assert|should)/im.test(patch);

// EXTERNAL MODULE: ./lib/model/execution.js
var execution = __webpack_require__(456);
// EXTERNAL MODULE: ./lib/model/kinds.js
var kinds = __webpack_require__(3353);
// EXTERNAL MODULE: ./lib/render/json.js
var json = __webpack_require__(2435);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./lib/support/paths.js
var paths = __webpack_require__(4016);
// EXTERNAL MODULE: ./lib/repository/git.js
var git = __webpack_require__(5941);
;// CONCATENATED MODULE: ./lib/repository/snapshot.js




const statOf = (file) => {
    try {
        return external_node_fs_default().lstatSync(file);
    }
    catch {
        return undefined;
    }
};
function copy(from, to) {
    const stats = external_node_fs_default().lstatSync(from);
    external_node_fs_default().rmSync(to, { recursive: true, force: true });
    external_node_fs_default().mkdirSync(external_node_path_default().dirname(to), { recursive: true });
    if (stats.isSymbolicLink())
        external_node_fs_default().symlinkSync(external_node_fs_default().readlinkSync(from), to);
    else {
        external_node_fs_default().copyFileSync(from, to, (external_node_fs_default()).constants.COPYFILE_FICLONE);
        external_node_fs_default().utimesSync(to, stats.atime, stats.mtime);
    }
}
function isSame(a, b) {
    const [x, y] = [statOf(a), statOf(b)];
    if (!x || !y || x.mode !== y.mode || x.size !== y.size)
        return false;
    return x.isSymbolicLink() ? external_node_fs_default().readlinkSync(a) === external_node_fs_default().readlinkSync(b) : external_node_fs_default().readFileSync(a).equals(external_node_fs_default().readFileSync(b));
}
/**
 * A copy of the working tree, byte for byte, with git's index and HEAD. Only the folders that git ignores whole, such
 * as those of dependencies, are left out.
 */
class Snapshot {
    checkout;
    folder;
    files;
    folders;
    index;
    head;
    constructor(checkout, folder) {
        this.checkout = checkout;
        this.folder = folder;
        const { root } = checkout;
        this.files = new Set(this.list());
        for (const file of this.files)
            copy(this.live(file), this.kept(file));
        const empty = (0,git/* entriesOf */.Mc)((0,git/* git */.$Y)(root, ['ls-files', '-z', '--others', '--directory'])).filter((name) => name.endsWith('/'));
        this.folders = new Set([...this.files, ...empty.map((name) => name.slice(0, -1))].flatMap(paths/* ancestors */.T1));
        const [index, commit] = (0,git/* git */.$Y)(root, ['rev-parse', '--git-path', 'index', 'HEAD'])?.split('\n') ?? [];
        if (!index || !commit || !checkout.commit)
            return;
        this.index = external_node_path_default().resolve(root, index);
        this.head = { commit, ref: (0,git/* git */.$Y)(root, ['symbolic-ref', '--quiet', 'HEAD'])?.trim() };
        copy(this.index, external_node_path_default().join(folder, 'index'));
    }
    /** What has changed since, in the files that git does not ignore, as a patch. Without git it only names them. */
    patch() {
        this.checkout.refresh();
        const changed = [...new Set([...this.files, ...this.checkout.files()])].filter((file) => !isSame(this.kept(file), this.live(file)));
        const sides = external_node_fs_default().mkdtempSync(external_node_path_default().join(this.folder, 'sides-'));
        const shown = changed.filter((file) => (this.checkout.holds(file) && !statOf(this.live(file))?.isDirectory()) ||
            (this.files.has(file) && !statOf(this.live(file))));
        for (const [side, source] of [
            ['a', this.kept.bind(this)],
            ['b', this.live.bind(this)],
        ]) {
            external_node_fs_default().mkdirSync(external_node_path_default().join(sides, side));
            for (const file of shown.filter((each) => statOf(source(each))))
                copy(source(file), external_node_path_default().join(sides, side, file));
        }
        const flags = [
            '--no-index',
            '--no-prefix',
            '--binary',
            '--no-color',
            '--no-ext-diff',
            '--no-textconv',
            '--no-renames',
        ];
        return ((0,git/* git */.$Y)(sides, ['diff', ...flags, 'a', 'b'], { evenOnFailure: true }) ??
            shown.map((file) => `Changed: ${file}\n`).join(''));
    }
    restore() {
        const { root } = this.checkout;
        if (this.index && this.head) {
            const { commit, ref } = this.head;
            if (ref)
                (0,git/* git */.$Y)(root, ['symbolic-ref', 'HEAD', ref]);
            if ((0,git/* git */.$Y)(root, ['rev-parse', 'HEAD'])?.trim() !== commit)
                (0,git/* git */.$Y)(root, ['update-ref', ...(ref ? [] : ['--no-deref']), 'HEAD', commit]);
            copy(external_node_path_default().join(this.folder, 'index'), this.index);
        }
        // A new file may stand where a folder was, and changed ignore rules may hide one, so they are looked for twice.
        this.removeNewFiles((file) => this.folders.has(file));
        for (const file of this.files)
            if (!isSame(this.kept(file), this.live(file)))
                copy(this.kept(file), this.live(file));
        this.removeNewFiles(() => true);
        this.checkout.refresh();
    }
    removeNewFiles(isDue) {
        for (const file of this.list().filter((each) => !this.files.has(each) && isDue(each))) {
            external_node_fs_default().rmSync(this.live(file));
            for (const folder of (0,paths/* ancestors */.T1)(file).slice(1))
                if (!this.folders.has(folder) && external_node_fs_default().readdirSync(this.live(folder)).length === 0)
                    external_node_fs_default().rmdirSync(this.live(folder));
        }
    }
    list() {
        this.checkout.refresh();
        const ignored = (0,git/* entriesOf */.Mc)((0,git/* git */.$Y)(this.checkout.root, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']));
        return [...this.checkout.files(), ...ignored].filter((file) => statOf(this.live(file))?.isDirectory() === false);
    }
    live(file) {
        return external_node_path_default().join(this.checkout.root, file);
    }
    kept(file) {
        return external_node_path_default().join(this.folder, 'tree', file);
    }
}

// EXTERNAL MODULE: ./lib/pipeline/commands.js + 13 modules
var pipeline_commands = __webpack_require__(8343);
// EXTERNAL MODULE: ./lib/pipeline/run.js + 75 modules
var run = __webpack_require__(9024);
;// CONCATENATED MODULE: ./lib/pipeline/fix.js








const ATTEMPTS = 3;
async function trial(job, host) {
    const tests = [];
    job.checkout.refresh();
    return { result: await (0,run/* runUnrecorded */.J0)(job, { ...host, onTest: (test) => tests.push(test) }), tests };
}
/** The framework's own way to rewrite this one test's snapshots. */
function updateCommand({ kind, suite, reproduce }, { suites }) {
    const runners = suites.find(({ name }) => name === suite)?.findings.runners ?? [];
    const flag = (0,frameworks/* frameworkNamed */.WE)(runners.find((id) => runners.length === 1 || reproduce?.includes(` ${id} `)))?.reruns
        ?.updateFlag;
    return kind === 'mismatch' && reproduce && flag ? `${reproduce} ${flag}` : undefined;
}
class Fixer {
    job;
    host;
    commands;
    current;
    made = [];
    attempts = [];
    sharedFirst = false;
    constructor(job, host, commands, current) {
        this.job = job;
        this.host = host;
        this.commands = commands;
        this.current = current;
    }
    /** All failures together first, since that takes one run of the tests; then each by itself. */
    async mendAll() {
        const open = () => this.current.result.failures.filter((failure) => this.mayTry(failure));
        if (open().length > 1)
            await this.attempt(open(), false);
        for (let [next] = open(); next && !this.host.cancelled.aborted; [next] = open())
            await this.attempt([next], true);
    }
    left() {
        return this.current.result.failures.map((failure) => {
            const { isFixable, words } = kinds/* KINDS */.G[failure.kind];
            const last = this.attemptsAt(failure).at(-1);
            const why = last
                ? `the fix was undone, since ${last.why}`
                : isFixable
                    ? `${words}, which takes a \`fix-command\``
                    : `it is not fixable: ${words}`;
            return { failure, why };
        });
    }
    attemptsAt(failure) {
        return this.attempts.filter((each) => isSameFailure(each.failure, failure));
    }
    mayTry(failure) {
        // An update gives the same result each time. It gets a second try only if others shared its first.
        const most = this.job.options.fixCommand
            ? ATTEMPTS
            : updateCommand(failure, this.current.result)
                ? 1 + Number(this.sharedFirst)
                : 0;
        return kinds/* KINDS */.G[failure.kind].isFixable && this.attemptsAt(failure).length < most;
    }
    async apply(failure) {
        const { options, directory } = this.job;
        const earlier = this.attemptsAt(failure);
        const update = updateCommand(failure, this.current.result);
        const suite = this.current.result.suites.find(({ name }) => name === failure.suite)?.ran?.suite;
        if (update && earlier.length <= Number(this.sharedFirst))
            return this.commands.plain({ ...suite, name: 'update', directory: '.' }, update);
        if (options.fixCommand) {
            const input = {
                ...(0,json/* failureJson */.PM)(failure),
                attempt: earlier.length + 1,
                earlier_attempts: earlier.map(({ why }) => why),
            };
            return this.commands.plain({ name: 'fix-command', directory }, options.fixCommand, { input });
        }
        return undefined;
    }
    async attempt(failures, isAlone) {
        const { cancelled, redactor } = this.host;
        const snapshot = new Snapshot(this.job.checkout, this.commands.newFolder());
        let why = 'it was interrupted';
        try {
            let last;
            for (const failure of failures)
                if (!cancelled.aborted)
                    last = await this.apply(failure);
            const idle = last && !(0,execution/* succeeded */.gq)(last.ending) ? 'its command failed' : 'it changed no file';
            const patch = snapshot.patch();
            const after = patch && !cancelled.aborted ? await trial(this.job, this.host) : undefined;
            if (!cancelled.aborted)
                why = after ? whyNoFix(failures, this.current, after) : idle;
            if (why || !after)
                return;
            const mended = this.current.result.failures.filter((failure) => !after.result.failures.some((other) => isSameFailure(failure, other)));
            this.made.push({
                failures: mended,
                patch: redactor.redact(patch),
                changesExpectation: changesExpectation(mended, patch),
            });
            this.current = after;
        }
        finally {
            if (why)
                snapshot.restore();
            for (const failure of why ? failures : [])
                this.attempts.push({ failure, why: why ?? '' });
            this.sharedFirst ||= !isAlone;
        }
    }
}
/** Runs the tests, mends what it can, and gives the result of the files as it leaves them. */
function fixJob(job, host) {
    return (0,run/* inScratch */.QZ)(host, async (scratch) => {
        const fixer = new Fixer(job, host, new pipeline_commands/* Commands */.T(job.checkout, scratch, host), await trial(job, host));
        await fixer.mendAll();
        return { ...fixer.current.result, fixes: { made: fixer.made, left: fixer.left() } };
    });
}
/** Finds fixes for a run that has been judged, and leaves the checkout as it was. */
function proposeFixes(job, host, judged) {
    return (0,run/* inScratch */.QZ)(host, async (scratch) => {
        const commands = new pipeline_commands/* Commands */.T(job.checkout, scratch, host);
        const snapshot = new Snapshot(job.checkout, commands.newFolder());
        try {
            const fixer = new Fixer(job, host, commands, judged);
            await fixer.mendAll();
            return { made: fixer.made, left: fixer.left() };
        }
        finally {
            snapshot.restore();
        }
    });
}


/***/ })

};
;