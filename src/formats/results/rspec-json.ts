import { asFields, asNumber, asText, asTexts, dig } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import { lineNumber, secondsToMs, statusOf } from './fields.js';
import { runError } from './run-errors.js';

export const rspecJson: JsonFormat = {
  name: 'RSpec JSON',
  isEmptyDocument: (document) => dig(document, 'summary', 'example_count') !== undefined,
  reader: ({ results }) => ({
    take(path, example) {
      const name = asText(example.full_description);
      if (path.join() !== 'examples,*' || name === undefined) return false;
      const { class: type, message, backtrace } = asFields(example.exception);
      const said = asText(message)?.trim() ?? '';
      const id = asText(example.id);
      results.test({
        titles: [name],
        status: statusOf(example.status),
        durationMs: secondsToMs(example.run_time),
        file: asText(example.file_path),
        line: lineNumber(example.line_number),
        rerun: id ? ['bundle', 'exec', 'rspec', id] : undefined,
        error: {
          message: typeof type === 'string' && !type.startsWith('RSpec::') ? `${type}: ${said}` : said,
          stack: asTexts(backtrace).join('\n'),
        },
      });
      return true;
    },
    end({ summary, messages }) {
      results.duration(secondsToMs(dig(summary, 'duration')) ?? 0);
      if (!asNumber(dig(summary, 'errors_outside_of_examples_count'))) return;
      const told = asTexts(messages).filter((text) => /error occurred|while loading/i.test(text));
      for (const text of told.length > 0 ? told : ['An error occurred outside of examples.'])
        results.problem(runError(/while loading/i.test(text) ? 'load' : 'setup', { message: text.trim() }));
    },
  }),
};
