// biome-ignore lint/suspicious/noControlCharactersInRegex: XML 1.0 has no way to write these
const FORBIDDEN = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

const IN_ATTRIBUTE = /[<>&"\t\n\r]/g;
const NOT_PLAIN = new RegExp(FORBIDDEN.source.slice(0, -1) + IN_ATTRIBUTE.source.slice(1));

const reference = (character: string): string =>
  ({ '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;' })[character] ?? `&#${character.charCodeAt(0)};`;

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

export const xmlText = (text: string): string => text.replace(FORBIDDEN, '').replace(/[<>&]/g, reference);

export const attributeText = (text: string): string =>
  NOT_PLAIN.test(text) ? text.replace(FORBIDDEN, '').replace(IN_ATTRIBUTE, reference) : text;

/** Each attribute that has a value, with a space before it. */
export function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  let written = '';
  for (const name in values)
    if (values[name] !== undefined) written += ` ${name}="${attributeText(String(values[name]))}"`;
  return written;
}
