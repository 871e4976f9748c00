import { parse, printParseErrorCode } from 'jsonc-parser';
import { METRICS } from '../model/coverage.js';
import { UsageError } from '../model/problem.js';
import { asFields, type Fields, isFields } from '../support/values.js';
import type { Layer } from './layer.js';

export const SESSION_CONFIG = '.sparc-session/test-config.json';

/** The file is written by other tools and by hand, so `testCommand`, `test_command` and `Test-Command` are one key. */
function field(fields: Fields, ...names: string[]): unknown {
  const keys = Object.keys(fields);
  const key = names
    .map((name) => keys.find((given) => given.toLowerCase().replace(/[^a-z]/g, '') === name))
    .find(Boolean);
  return key === undefined ? undefined : (fields[key] ?? undefined);
}

const asOption = (value: unknown): string | undefined =>
  value === undefined || typeof value === 'string' ? value : JSON.stringify(value);

function thresholdsIn(config: Fields): string | undefined {
  const names = ['coveragethresholds', 'coveragethreshold', 'thresholds', 'threshold'];
  const given = field(config, ...names) ?? field(asFields(field(config, 'coverage')), ...names);
  if (!isFields(given)) return asOption(given);
  const metrics = asFields(given.global ?? given);
  const pairs = METRICS.flatMap((metric) => {
    const value = field(metrics, metric, metric.replace(/e?s$/, ''), metric.replace(/s$/, ''));
    return value === undefined ? [] : `${metric}=${asOption(value)}`;
  });
  // A threshold that is not understood must not pass for none.
  return pairs.length > 0 || Object.keys(metrics).length === 0 ? pairs.join('\n') : asOption(given);
}

/** The framework, command and thresholds of a pipeline's session. Its other keys are for other tools. */
export function readSessionConfig(text: string): Layer {
  const errors: Parameters<typeof parse>[1] = [];
  const config: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first || !isFields(config)) {
    const cause = first
      ? `${printParseErrorCode(first.error)} on line ${text.slice(0, first.offset).split('\n').length}`
      : 'it is not an object';
    throw new UsageError(`${SESSION_CONFIG} cannot be read: ${cause}.`, 'Make it a JSON object, or delete it.');
  }
  const values = {
    framework: asOption(field(config, 'framework', 'testframework')),
    command: asOption(field(config, 'command', 'testcommand', 'runcommand')),
    'coverage-threshold': thresholdsIn(config),
  };
  return { file: SESSION_CONFIG, values };
}
