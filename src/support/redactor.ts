import { clip, escapeRegExp } from './text.js';

const MASK = '***';

const SECRET_NAME =
  /(^|[_-])(TOKEN|SECRETS?|PASSWORD|PASSWD|PASS|PASSPHRASE|CREDENTIALS?|AUTH|PAT|DSN|(API|ACCESS|PRIVATE|SIGNING)?KEY|CONNECTION_?STRING)($|[_-])|(TOKEN|SECRET|PASSWORD)$/i;
/** Names that describe a secret without holding it. */
const ABOUT_A_SECRET = /[_-](FILE|PATH|DIR|SOCK|URL|URI|HOST|NAME|USER|USERNAME|TYPE|METHOD|MODE|ENABLED|PROVIDER)$/i;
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
const URL_PASSWORD = /(:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,200}@/g;

/** How far past a cut a secret that starts before it may reach. */
const OVERHANG = 8192;

/** Removes secrets from text. It must see the text before that is cut or escaped. */
export class Redactor {
  private readonly values = new Set<string>();
  private pattern?: RegExp;

  static fromEnvironment(env: NodeJS.ProcessEnv): Redactor {
    const redactor = new Redactor();
    for (const [name, value = ''] of Object.entries(env)) {
      if (value.length >= SHORTEST_SECRET && SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name)) redactor.add(value);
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

  redact(text: string): string {
    this.pattern ??= new RegExp(
      [...[...this.values].sort((a, b) => b.length - a.length).map(escapeRegExp), ...TOKEN_SHAPES].join('|'),
      'g',
    );
    // Most text has none, and to search is cheaper than to replace.
    const masked = text.search(this.pattern) < 0 ? text : text.replace(this.pattern, MASK);
    return masked.includes('://') ? masked.replace(URL_PASSWORD, `$1${MASK}@`) : masked;
  }

  /** Redacts, then cuts, so that the cut leaves no part of a secret behind. */
  clip(text: string, length: number): string {
    return clip(this.redact(text.slice(0, length + OVERHANG)), length);
  }
}
