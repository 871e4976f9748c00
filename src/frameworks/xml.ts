import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { asFields, asList, asTexts, dig } from '../support/values.js';
import type { Project } from './project.js';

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

const PARSING = { preserveOrder: true, ignoreAttributes: false, attributeNamePrefix: '', parseTagValue: false };

function elementsOf(nodes: unknown): Element[] {
  return asList(nodes).flatMap((node) => {
    const { ':@': attributes = {}, ...content } = asFields(node);
    const [name, inner] = Object.entries(content)[0] ?? ['#'];
    if (/^[#?]/.test(name)) return [];
    const text = asTexts(asList(inner).map((child) => dig(child, '#text'))).join('');
    return { name, attributes: attributes as Element['attributes'], children: elementsOf(inner), text };
  });
}

/** The root element. Throws `BrokenDocument` unless the text is well-formed. */
export function parseDocument(file: string, text: string): Element {
  const validity = XMLValidator.validate(text.trimStart());
  if (validity !== true) throw new BrokenDocument(file, validity.err.msg, validity.err.line);
  const [root] = elementsOf(new XMLParser(PARSING).parse(text));
  if (!root) throw new BrokenDocument(file, 'It has no element.');
  return root;
}

/** Every element below this one, or those of one name. */
export const descendants = (element: Element, name?: string): Element[] =>
  element.children.flatMap((child) => [...(!name || child.name === name ? [child] : []), ...descendants(child, name)]);

/** The root of a file, and every element in it. A tool explains a broken one better than we could, so it has none. */
export function elementsIn(project: Project, name: string): Element[] {
  try {
    const root = project.holds(name) && parseDocument(name, project.read(name) ?? '');
    return root ? [root, ...descendants(root)] : [];
  } catch (cause) {
    if (cause instanceof BrokenDocument) return [];
    throw cause;
  }
}
