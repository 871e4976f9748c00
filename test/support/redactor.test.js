import { expect, test } from 'vitest';
import { Redactor } from '../../src/support/redactor.ts';

const redact = (env, text) => Redactor.fromEnvironment(env).redact(text);

test.each([
  'NPM_TOKEN',
  'DB_PASSWORD',
  'PGPASSWORD',
  'api_key',
  'AWS_SECRET_ACCESS_KEY',
  'INPUT_GITHUB-TOKEN',
  'SENTRY_DSN',
])('%s is a secret', (name) => {
  expect(redact({ [name]: 's3cr3t.(value)' }, 'is s3cr3t.(value)!')).toBe('is ***!');
});

test.each([
  'PWD',
  'PATH',
  'SSH_AUTH_SOCK',
  'TOKEN_FILE',
  'GIT_AUTHOR_NAME',
  'KEYBOARD',
  'ACTIONS_ID_TOKEN_REQUEST_URL',
])('%s is not', (name) => {
  expect(redact({ [name]: 'plain-value' }, 'plain-value')).toBe('plain-value');
});

test('a value too short to tell from other text stays', () => {
  expect(redact({ USE_TOKEN: 'true' }, 'expected true')).toBe('expected true');
});

test('a secret is also hidden as JSON, in a URL, as Base64 and line by line', () => {
  const secret = 'first "line"\nsecond/line';
  const forms = [
    JSON.stringify(secret),
    encodeURIComponent(secret),
    Buffer.from(secret).toString('base64'),
    '  second/line',
  ];
  expect(forms.map((form) => redact({ KEY: secret }, form))).toEqual(['"***"', '***', '***', '  ***']);
});

test.each([
  [`token ghs_${'aB3'.repeat(12)} end`, 'token *** end'],
  [`AKIA${'A1'.repeat(8)}`, '***'],
  ['postgres://app:hunter2@db/app', 'postgres://app:***@db/app'],
  [['-----BEGIN RSA PRIVATE', 'KEY-----\nAAAA\n-----END RSA PRIVATE', 'KEY-----!'].join(' '), '***!'],
  ['http://localhost:8080/@user', 'http://localhost:8080/@user'],
])('by its shape, %j becomes %j', (text, shown) => expect(redact({}, text)).toBe(shown));

test('a cut leaves no part of a secret', () => {
  expect(Redactor.fromEnvironment({ TOKEN: 'abcdefghijklmnop' }).clip('1234 abcdefghijklmnop 6789', 10)).toBe(
    '1234 *** …',
  );
});
