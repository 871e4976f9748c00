import { plain } from '../../support/text.js';

/** XML parsers hand over the character references that XML forbids as they stand, and pytest writes its own. */
const ESCAPED_COLOUR = /(&#(27|x1[bB]);|#x1B|\\u001[bB]|␛|\ufffd)\[[\d;]*[mK]/g;

export const readable = (text: string): string => plain(text.includes('[') ? text.replace(ESCAPED_COLOUR, '') : text);
