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
  'MYSQL_PWD',
  'ConnectionStrings__Default',
  'SQLAZURECONNSTR_main',
  'Jwt__SigningKey',
  'stripe.apiKey',
])('%s is a secret', (name) => {
  expect(redact({ [name]: 's3cr3t.(value)' }, 'is s3cr3t.(value)!')).toBe('is ***!');
});

test.each([
  'PWD',
  'OLDPWD',
  'Jwt__KeyFile',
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
  ['postgres://app:p@ss@db/app', 'postgres://app:***@db/app'],
  ['Server=db;User Id=app;Password=two words;Pooling=true', 'Server=db;User Id=app;Password=***;Pooling=true'],
  ['at Server=db; Pwd="a;b" today', 'at Server=db; Pwd=*** today'],
  ['Password=hunter2;Server=db', 'Password=***;Server=db'],
  ['AccountName=a;AccountKey=ab+c/d==', 'AccountName=a;AccountKey=***'],
  ['jdbc:mysql://db/app?user=a&password=hunter2&ssl=1', 'jdbc:mysql://db/app?user=a&password=***&ssl=1'],
  ['host=db user=app password=hunter2 dbname=a', 'host=db user=app password=*** dbname=a'],
  ['test_login[password=short]', 'test_login[password=short]'],
  ['const a = 1; const password = read();', 'const a = 1; const password = read();'],
  ['http://localhost:8080/@user', 'http://localhost:8080/@user'],
])('by its shape, %j becomes %j', (text, shown) => expect(redact({}, text)).toBe(shown));

test('a cut leaves no part of a secret', () => {
  expect(Redactor.fromEnvironment({ TOKEN: 'abcdefghijklmnop' }).clip('1234 abcdefghijklmnop 6789', 10)).toBe(
    '1234 *** …',
  );
});

test('a working directory is no password', () => {
  expect(redact({ BUILD_PWD: process.cwd() }, process.cwd())).toBe(process.cwd());
});

test.each([
  ['a pattern', String.raw`one\+two\.it's a\/b`],
  ['a pattern in JSON', String.raw`one\\+two\\.it's a/b`],
  ['a shell', String.raw`one+two.it'\''s a/b`],
  ["Go's subtests", "one+two.it's_a › b"],
])('a secret is found after quoting for %s', (_, quoted) => {
  expect(redact({ KEY: "one+two.it's a/b" }, `<${quoted}>`)).toBe('<***>');
});

test.each([
  ['postgres://app:hunter22@db/app', 'hunter22', '***'],
  ['Server=db;Password="hunter22"', 'hunter22', '***'],
  ['postgres://postgres:postgres@db/app', 'postgres', 'postgres'],
])('the password inside %s is hidden by itself too, unless it is just a word', (value, text, shown) => {
  expect(redact({ DATABASE: value }, text)).toBe(shown);
});
