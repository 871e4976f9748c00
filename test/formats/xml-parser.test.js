import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { Parser } from '../../src/formats/syntax/xml-parser.ts';

const PIECES = ['a', ' ', '>', '"', "'", '\t', '\n', '\r', '\r\n', '&amp;', '&#10;', 'é', '😀', '\x85', '\u2028'];

function read(parser, chunks) {
  const tags = [];
  parser.on('opentag', ({ attributes }) => tags.push({ ...attributes, line: parser.line }));
  for (const chunk of chunks) parser.write(chunk);
  parser.close();
  return tags;
}

test.each(['1.0', '1.1'])('attributes and lines of XML %s are read as saxes itself reads them', (version) => {
  const value = fc.string({ unit: fc.constantFrom(...PIECES) });
  fc.assert(
    fc.property(value, value, fc.nat(60), (first, second, cut) => {
      const tag = `<t a="${first.replaceAll('"', '')}" b='${second.replaceAll("'", '')}'/>`;
      const chunks = [`<?xml version="${version}"?>${tag.slice(0, cut)}`, tag.slice(cut)];
      expect(read(new Parser(), chunks)).toEqual(read(new SaxesParser(), chunks));
    }),
    { seed: 20_260_101, numRuns: 1000 },
  );
});
