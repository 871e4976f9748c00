// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is source code that a failure quotes
import { expect, test } from 'vitest';
import { Redactor } from '../../src/support/redactor.ts';
import { linesToShow } from '../../src/support/secrets.ts';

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
  'npm_package_config_cacheKey',
  'ACTIONS_ID_TOKEN_REQUEST_URL',
])('%s is not', (name) => {
  expect(redact({ [name]: 'plain-value' }, 'plain-value')).toBe('plain-value');
});

test('a value too short to tell from other text stays', () => {
  expect(redact({ USE_TOKEN: 'true' }, 'expected true')).toBe('expected true');
});

test('a number of tokens is no secret', () => {
  expect(redact({ MAX_TOKENS: '100000' }, 'expected 100000')).toBe('expected 100000');
});

test('a secret of any length is hidden', () => {
  const secret = 'a+b/c.'.repeat(10_000);
  expect(Redactor.fromEnvironment({ KEY: secret }).clip(`<${secret}>`, 100)).toBe('<***>');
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
  ['cache:6379,ssl=True,password=hunter2,db=1', 'cache:6379,ssl=True,password=***,db=1'],
  ['app:hunter2@tcp(db:3306)/app', 'app:***@tcp(db:3306)/app'],
  ['Server=db;Password = hunter2;Pooling=true', 'Server=db;Password = ***;Pooling=true'],
  ['password=hunter2 host=db', 'password=*** host=db'],
  ['jdbc:oracle:thin:app/hunter2@db:1521', 'jdbc:oracle:thin:app/***@db:1521'],
  ...['get(`/a?token=${t}`)', 'let a=1; token=next();', 'f"/a?token={{t}}"'].map((source) => [source, source]),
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
  ...[
    'cache:6379,password=hunter22,ssl=True',
    'app:hunter22@tcp(db)/app',
    'Server = db; Password = hunter22',
    'password=hunter22 host=db',
    'scott/hunter22@db:1521/app',
    'PGPASSWORD=hunter22 psql',
    '{"user": "app", "password": "hunter22"}',
  ].map((value) => [value, 'hunter22', '***']),
  ['Server=db;Password=two words', 'two words', '***'],
  ['postgres://app:hunter/22@db/app', 'hunter/22', '***'],
  ['postgres://app:hunter%4022@db/app', 'hunter@22', '***'],
  ['postgres://app:password@db/app', 'resets a password', 'resets a password'],
  ['http://localhost:8080/assets/@vite', '8080/assets/', '8080/assets/'],
  ['npm ci && DB_PASSWORD=$SECRET_ONE npm test', '$SECRET_ONE', '$SECRET_ONE'],
  ['actions/checkout@v4', 'checkout', 'checkout'],
  ['postgres://postgres:postgres@db/app', 'postgres', 'postgres'],
])('the password inside %s is hidden by itself too, unless it is just a word', (value, text, shown) => {
  expect(redact({ DATABASE: value }, text)).toBe(shown);
});

test('a private key in source is masked, and its lines keep their numbers', () => {
  const [begin, end] = ['BEGIN', 'END'].map((word) => `-----${word} RSA PRIVATE KEY-----`);
  const source = (...body) => [
    `key = "${begin}" +`,
    ...body.map((line) => `  "${line}" +`),
    `  "${end}";`,
    'sign(key);',
  ];
  expect(linesToShow(source('Ab1+'.repeat(16), 'Zz9=').join('\r\n'))).toEqual(source('***', '***'));
  expect(linesToShow(source('${body}').join('\n'))).toEqual(source('${body}'));
});
