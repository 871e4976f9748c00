"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const SWITCH = /^(-[rw]|--(no-[\w-]+|recursive|parallel|stream|force|only|affected|if-present|silent|sequential|aggregate-output|workspace-root|summarize|daemon))$/;
const NAMED_FOR_TESTS = /(^|[:#_-])(tests?|specs?|unit|e2e)($|[:_-])/;
/** Left to themselves, these stop at the first package that fails, and its failure hides the tests of the others. */
function attach(script) {
    const [own, passedOn] = (0, arguments_cjs_1.splitAt)(process.argv.slice(2), '--');
    const tasks = (0, arguments_cjs_1.splitOperands)(own, SWITCH)[0].filter((word) => !/^(run|run-script|recursive)$/.test(word));
    // Any other task, such as a deployment, may be meant to wait for tests that pass.
    const onlyTests = tasks.length > 0 && tasks.every((task) => NAMED_FOR_TESTS.test(task));
    if (!onlyTests || (0, arguments_cjs_1.hasFlag)(own, '--continue', '--bail', '--no-bail'))
        return;
    if (script.endsWith('turbo'))
        (0, arguments_cjs_1.setArguments)([...own, '--continue', ...passedOn]);
    else if (script.endsWith('cli.js'))
        (0, arguments_cjs_1.setArguments)([...own, ...(own[0] === 'run' ? ['--no-bail'] : []), ...passedOn]);
    // What follows a script's name is the script's.
    else if ((0, arguments_cjs_1.hasFlag)(own.slice(0, own.indexOf(tasks[0] ?? '')), '-r', '--recursive', '--filter', '-F'))
        (0, arguments_cjs_1.setArguments)(['--no-bail', ...own, ...passedOn]);
}
