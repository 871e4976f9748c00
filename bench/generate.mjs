// Synthetic reports of any size. The same arguments always give the same bytes.
import { closeSync, openSync, writeFileSync } from 'node:fs';

export const SUITE_SIZE = 50;
const FRAMES = Array.from(
  { length: 14 },
  (_, depth) => `\tat org.engine.runner.Stage${depth}.invoke(Stage${depth}.java:${depth + 30})`,
).join('\n');

/** One test in `failEvery` fails with 15 frames, one in 50 is skipped, and one in 20 prints. */
function* tests(count, failEvery) {
  for (let index = 0; index < count; index++) {
    const status = index % failEvery === failEvery - 1 ? 'failed' : index % 50 === 7 ? 'skipped' : 'passed';
    const owner = `org.shop.orders.Checkout${Math.floor(index / SUITE_SIZE)}Test`;
    const stack = `\tat ${owner}.case${index}(${owner.split('.').at(-1)}.java:${(index % 400) + 1})\n${FRAMES}`;
    const output = index % 20 === 3 ? 'INFO opened the basket\nINFO paid with a card ending in 4242' : '';
    yield { index, status, owner, stack, output, name: `charges order ${index} once when the payment is retried` };
  }
}

const WRITERS = {
  *junit(all) {
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n<testsuite name="first">\n';
    for (const { index, status, owner, stack, output, name } of all()) {
      if (index > 0 && index % SUITE_SIZE === 0) yield `</testsuite>\n<testsuite name="${owner}">\n`;
      const result = {
        passed: '',
        skipped: '<skipped/>',
        failed: `<failure message="expected: &lt;1&gt; but was: &lt;2&gt;">${stack}</failure>`,
      }[status];
      const body = result + (output && `<system-out><![CDATA[${output}]]></system-out>`);
      yield `  <testcase name="${name}" classname="${owner}" time="0.0${index % 90}"${body ? `>${body}</testcase>` : '/>'}\n`;
    }
    yield '</testsuite>\n</testsuites>\n';
  },
  *trx(all) {
    const id = (index) => `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`;
    const outcomes = { passed: 'Passed', skipped: 'NotExecuted', failed: 'Failed' };
    yield '<?xml version="1.0" encoding="utf-8"?>\n<TestRun>\n<Results>\n';
    for (const { index, status, stack, name } of all()) {
      const error =
        status === 'failed'
          ? `<Output><ErrorInfo><Message>Expected:&lt;1&gt;. Actual:&lt;2&gt;</Message><StackTrace>${stack}</StackTrace></ErrorInfo></Output>`
          : '';
      yield `  <UnitTestResult executionId="${id(index)}" testId="${id(index)}" testName="${name}" duration="00:00:00.0100000" outcome="${outcomes[status]}">${error}</UnitTestResult>\n`;
    }
    yield '</Results>\n<TestDefinitions>\n';
    for (const { index, owner, name } of all())
      yield `  <UnitTest name="${name}" id="${id(index)}"><TestMethod className="${owner}" name="${name}"/></UnitTest>\n`;
    yield '</TestDefinitions>\n</TestRun>\n';
  },
  *jest(all) {
    yield '{"numTotalTests":1,"testResults":[{"name":"first.test.js","assertionResults":[';
    for (const { index, status, owner, stack, name } of all()) {
      const test = {
        ancestorTitles: [owner],
        title: name,
        status,
        duration: 1,
        failureMessages: status === 'failed' ? [`Error: no\n${stack}`] : [],
      };
      yield `${index === 0 ? '' : index % SUITE_SIZE ? ',' : `]},{"name":"${owner}.test.js","assertionResults":[`}${JSON.stringify(test)}`;
    }
    yield ']}]}';
  },
  *go(all) {
    for (const { index, status, stack } of all()) {
      const about = { Package: 'example.com/shop', Test: `TestOrder${index}` };
      const events = [
        { Action: 'run' },
        { Action: 'output', Output: status === 'failed' ? stack : '=== RUN\n' },
        { Action: status.slice(0, 4) },
      ];
      yield events.map((event) => `${JSON.stringify({ ...event, ...about })}\n`).join('');
    }
    yield '{"Action":"fail","Package":"example.com/shop"}\n';
  },
};

/** One failing test that has printed 100 MB. */
const LOUD = {
  junit: [
    '<testsuite><testcase name="loud"><failure message="no"/><system-out><![CDATA[',
    (line) => line,
    ']]></system-out></testcase></testsuite>',
  ],
  jest: [
    '{"testResults":[{"name":"a.test.js","assertionResults":[{"title":"loud","status":"failed","failureMessages":["',
    (line) => JSON.stringify(line).slice(1, -1),
    '"]}]}]}',
  ],
};

function save(file, pieces) {
  const descriptor = openSync(file, 'w');
  let pending = '';
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < 1 << 20) continue;
    writeFileSync(descriptor, pending);
    pending = '';
  }
  writeFileSync(descriptor, pending);
  closeSync(descriptor);
}

/** Writes the report, and gives its true counts. */
export function generate(file, { format, count, failEvery = 100, loud = false }) {
  if (loud) {
    const [before, encode, after] = LOUD[format];
    save(file, [before, ...Array(1000).fill(encode(`${'é'.padEnd(98, 'x')}\n`.repeat(1000))), after]);
    return { total: 1, failed: 1 };
  }
  save(
    file,
    WRITERS[format](() => tests(count, failEvery)),
  );
  return { total: count, failed: Math.floor(count / failEvery) };
}
