import { maskSettings, secretsOf, TOKEN_SHAPES, URL_PASSWORD } from './secrets.js';
import { clip, escapeRegExp, plain } from './text.js';

const MASK = '***';

/** A shorter value would match ordinary text. */
const SHORTEST_SECRET = 6;
/** A longer one is looked for as it is: a pattern for it would be slow, or too large to compile. */
const LONGEST_PATTERN = 300;

/** How quoting for a pattern, JSON or a shell, or a runner's way with titles, may have written a character. */
const QUOTED: Record<string, string> = { "'": String.raw`'\\''|'"'"'`, '"': '""', ' ': '_', '/': ' › ' };
const howeverQuoted = (secret: string): string =>
  secret.replace(/\\+|[^\w\\]/gu, (mark, at: number) =>
    mark.startsWith('\\')
      ? String.raw`\\{1,${mark.length * 4}}`
      : `(?:${mark in QUOTED ? `${QUOTED[mark]}|` : ''}${secret[at - 1] === '\\' ? '' : String.raw`\\{0,3}`}${escapeRegExp(mark)})`,
  );

function searchFor(all: ReadonlySet<string>): { long: string[]; pattern: RegExp } {
  const values = [...all].sort((a, b) => b.length - a.length);
  const long = values.filter(({ length }) => length > LONGEST_PATTERN);
  return {
    long,
    pattern: new RegExp([...values.slice(long.length).map(howeverQuoted), ...TOKEN_SHAPES].join('|'), 'g'),
  };
}

/** No control character, setting or address. A match of the whole is found faster than the lack of one in any part. */
const ORDINARY = /^[ -<>?A-~\x80-\uffff]*$/;

/** How far past a cut a secret that starts before it may reach. */
const OVERHANG = 1 << 16;

/** Removes secrets from text. It must see the text before that is cut, or escaped for Markdown or XML. */
export class Redactor {
  private readonly values = new Set<string>();
  private search?: ReturnType<typeof searchFor>;

  static fromEnvironment(env: NodeJS.ProcessEnv): Redactor {
    const redactor = new Redactor();
    for (const [name, value = ''] of Object.entries(env))
      for (const secret of secretsOf(name, value)) if (secret.length >= SHORTEST_SECRET) redactor.add(secret);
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
    this.search = undefined;
  }

  /** Grows when a secret is added. */
  get size(): number {
    return this.values.size;
  }

  redact(text: string): string {
    const masked = this.withoutValues(text);
    return masked.includes('=') || masked.includes('@')
      ? maskSettings(masked.replace(URL_PASSWORD, MASK), MASK)
      : masked;
  }

  /** As `redact` of `plain`, for the name of every test. */
  redactPlain(text: string): string {
    return ORDINARY.test(text) ? this.withoutValues(text) : this.redact(plain(text));
  }

  /** Leaves what only looks like a setting's password, which in a repository's own text is most often an example. */
  redactKnown(text: string): string {
    return this.withoutValues(text).replace(URL_PASSWORD, MASK);
  }

  private withoutValues(text: string): string {
    this.search ??= searchFor(this.values);
    const { long, pattern } = this.search;
    let masked = text;
    for (const value of long) masked = masked.replaceAll(value, MASK);
    // Most text has none, and to test is cheaper than to replace.
    return pattern.test(masked) ? masked.replace(pattern, MASK) : masked;
  }

  /** Redacts, then cuts, so that the cut leaves no part of a secret behind. */
  clip(text: string, length: number): string {
    return clip(this.redact(text.slice(0, length + OVERHANG)), length);
  }
}
