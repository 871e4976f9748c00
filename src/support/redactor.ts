import { existsSync } from 'node:fs';
import { clip, escapeRegExp } from './text.js';

const MASK = '***';

/** Held against a name's words, with `_` between them. */
const SECRET_NAME =
  /(^|_)(TOKENS?|SECRETS?|PASSWORDS?|PASS|PASSPHRASE|CREDENTIALS?|CREDS|AUTH|PAT|DSN|(API|ACCESS|PRIVATE|SIGNING)?KEY|CONN(ECTION)?_?STRINGS?|\w*CONN_?STR)($|_)|(TOKEN|SECRET|PASSWORD|PASSWD)$|_PASSWD_|^PASSWD_/i;
/** This may as well be a working directory. */
const PASSWORD_OR_FOLDER = /_PWD?$/i;
/** Names that describe a secret without holding it. */
const ABOUT_A_SECRET = /_(FILE|PATH|DIR|SOCK|URL|URI|HOST|NAME|USER|USERNAME|TYPE|METHOD|MODE|ENABLED|PROVIDER)$/i;
/** A shorter value would match ordinary text. */
const SHORTEST_SECRET = 6;

const TOKEN_SHAPES = [
  /\bgh[pousr]_[A-Za-z0-9_]{30,}(?:\.[\w-]+){0,2}/,
  /\bgithub_pat_\w{30,}/,
  /\bglpat-[\w-]{20,}/,
  /\bnpm_[A-Za-z0-9]{36}\b/,
  /\bpypi-AgE[\w-]{40,}/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /\bAIza[\w-]{35}/,
  /\bxox[abeprs]-[A-Za-z0-9-]{10,}/,
  /\b[sr]k_live_[A-Za-z0-9]{20,}/,
  /\bsk-(?:ant|proj)-[\w-]{20,}/,
  /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/,
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[A-Za-z0-9+/=\s\\]*(?:-----END [A-Z ]*PRIVATE KEY-----)?/,
].map((shape) => shape.source);
const SETTING =
  '(?:(?:ssl|proxy|key|truststore|keystore)?password|passwd|pwd|(?:account|(?:shared)?access|api|secret)[_-]?key|sharedaccesssignature|client_secret|(?:access_|auth_?)?token|sig|x-amz-signature)';
const VALUE = String.raw`(?:"[^"\n]{1,200}"|'[^'\n]{1,200}'|\{[^}\n]{1,200}\}|[^\s;"'{][^;\n"']{0,200}(?=;)|[^\s;"'{][^\s;"']{0,200})`;
/** A password or a key inside a longer text. Each matches the secret alone. */
const EMBEDDED = new RegExp(
  [
    // postgres://app:secret@db
    String.raw`(?<=://[^\s/:@]{0,200}:)[^\s/]{1,200}(?=@)`,
    // https://db/?password=secret
    String.raw`(?<=[?&]${SETTING}=)[^\s&#"']{1,2000}`,
    // Server=db;Password=secret, the other way round, and host=db password=secret
    String.raw`(?<=[^\s;]; ?${SETTING}=)${VALUE}`,
    String.raw`(?<=\b${SETTING}=)${VALUE}(?=; ?[\w ]{1,40}=)`,
    String.raw`(?<=\b(?:host|port|user|dbname)=\S{1,200} password=)(?:'[^'\n]{1,200}'|[^\s"']{1,200})`,
  ].join('|'),
  'gi',
);
const MAY_EMBED = new RegExp(`://|${SETTING}=`, 'i');

/** How quoting for a pattern, JSON or a shell, or a runner's way with titles, may have written a character. */
const QUOTED: Record<string, string> = { "'": String.raw`'\\''|'"'"'`, '"': '""', ' ': '_', '/': ' › ' };
const howeverQuoted = (secret: string): string =>
  secret.replace(/\\+|[^\w\\]/gu, (mark, at: number) =>
    mark.startsWith('\\')
      ? String.raw`\\{1,${mark.length * 4}}`
      : `(?:${mark in QUOTED ? `${QUOTED[mark]}|` : ''}${secret[at - 1] === '\\' ? '' : String.raw`\\{0,3}`}${escapeRegExp(mark)})`,
  );

function holdsSecret(variable: string, value: string): boolean {
  const name = variable.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/g, '_');
  if (PASSWORD_OR_FOLDER.test(name) && !existsSync(value)) return true;
  return SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name);
}

/** Not one that repeats its user or its database, as `postgres` does: that is a word, and no secret. */
const secretsInside = (value: string): string[] =>
  (value.match(EMBEDDED) ?? [])
    .map((secret) => secret.replace(/^["'{](.*)["'}]$/, '$1'))
    .filter((secret) => value.indexOf(secret) === value.lastIndexOf(secret));

/** How far past a cut a secret that starts before it may reach. */
const OVERHANG = 8192;

/** Removes secrets from text. It must see the text before that is cut, or escaped for Markdown or XML. */
export class Redactor {
  private readonly values = new Set<string>();
  private pattern?: RegExp;

  static fromEnvironment(env: NodeJS.ProcessEnv): Redactor {
    const redactor = new Redactor();
    for (const [name, value = ''] of Object.entries(env)) {
      const secrets = [
        ...(holdsSecret(name, value) ? [value] : []),
        ...(MAY_EMBED.test(value) ? secretsInside(value) : []),
      ];
      for (const secret of secrets) if (secret.length >= SHORTEST_SECRET) redactor.add(secret);
    }
    return redactor;
  }

  /** Hides `secret`, each of its longer lines, and its JSON, URL and Base64 forms. */
  add(secret: string): void {
    const whole = secret.trim();
    if (!whole) return;
    const lines = whole.split(/[\r\n]+/).map((line) => line.trim());
    const base64 = Buffer.from(whole).toString('base64').replace(/=+$/, '');
    const forms = [...lines, JSON.stringify(whole).slice(1, -1), encodeURIComponent(whole), base64];
    this.values.add(whole);
    for (const form of forms) if (form.length >= SHORTEST_SECRET) this.values.add(form);
    this.pattern = undefined;
  }

  /** Grows when a secret is added. */
  get size(): number {
    return this.values.size;
  }

  redact(text: string): string {
    this.pattern ??= new RegExp(
      [...[...this.values].sort((a, b) => b.length - a.length).map(howeverQuoted), ...TOKEN_SHAPES].join('|'),
      'g',
    );
    // Most text has none, and to search is cheaper than to replace.
    const masked = text.search(this.pattern) < 0 ? text : text.replace(this.pattern, MASK);
    return (masked.includes('=') || masked.includes('://')) && MAY_EMBED.test(masked)
      ? masked.replace(EMBEDDED, MASK)
      : masked;
  }

  /** Redacts, then cuts, so that the cut leaves no part of a secret behind. */
  clip(text: string, length: number): string {
    return clip(this.redact(text.slice(0, length + OVERHANG)), length);
  }
}
