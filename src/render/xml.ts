// biome-ignore lint/suspicious/noControlCharactersInRegex: XML 1.0 has no way to write these
const FORBIDDEN = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

const IN_ATTRIBUTE = '<>&"\t\n\r';
const SPECIAL = FORBIDDEN.source.slice(1, -1) + IN_ATTRIBUTE;
const [PLAIN, NOT_PLAIN] = [new RegExp(`^[^${SPECIAL}]*$`), new RegExp(`[${SPECIAL}]`, 'g')];

const REFERENCES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;' };
const reference = (character: string): string => REFERENCES[character] ?? `&#${character.charCodeAt(0)};`;

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export const xmlText = (text: string): string => text.replace(FORBIDDEN, '').replace(/[<>&]/g, reference);

/** This runs for every test's name, where `replace` costs twice as much. */
export function attributeText(text: string): string {
  if (PLAIN.test(text)) return text;
  let [written, start] = ['', 0];
  while (NOT_PLAIN.test(text)) {
    const character = text.charAt(NOT_PLAIN.lastIndex - 1);
    written +=
      text.slice(start, NOT_PLAIN.lastIndex - 1) + (IN_ATTRIBUTE.includes(character) ? reference(character) : '');
    start = NOT_PLAIN.lastIndex;
  }
  return written + text.slice(start);
}

/** Each attribute that has a value, with a space before it. */
export function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  let written = '';
  for (const name in values)
    if (values[name] !== undefined) written += ` ${name}="${attributeText(String(values[name]))}"`;
  return written;
}
