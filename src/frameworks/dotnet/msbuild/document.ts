import { asFields, asList, asText } from '../../../support/values.js';
import { parserOf } from '../../parsers.js';

export interface Element {
  name: string;
  attributes: Readonly<Record<string, string | undefined>>;
  children: Element[];
  text: string;
}

export class BrokenDocument extends Error {
  constructor(
    readonly file: string,
    cause: string,
    readonly line?: number,
  ) {
    super(cause);
  }
}

function elementsOf(nodes: unknown): Element[] {
  return asList(nodes).flatMap((node) => {
    const { ':@': attributes = {}, ...content } = asFields(node);
    const [name, inner] = Object.entries(content)[0] ?? ['#'];
    if (/^[#?]/.test(name)) return [];
    const text = asList(inner)
      .map((child) => asText(asFields(child)['#text']) ?? '')
      .join('');
    return { name, attributes: attributes as Element['attributes'], children: elementsOf(inner), text };
  });
}

/** The root element. Throws `BrokenDocument` unless the text is well-formed. */
export function parseDocument(file: string, text: string): Element {
  const { XMLParser, XMLValidator } = parserOf('xml');
  const validity = XMLValidator.validate(text.trimStart());
  if (validity !== true) throw new BrokenDocument(file, validity.err.msg, validity.err.line);
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
  });
  const [root] = elementsOf(parser.parse(text));
  if (!root) throw new BrokenDocument(file, 'It has no element.');
  return root;
}

export const descendants = (element: Element, name: string): Element[] =>
  element.children.flatMap((child) => (child.name === name ? child : descendants(child, name)));
