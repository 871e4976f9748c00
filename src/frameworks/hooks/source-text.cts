// For the languages that have no parser here. Both hooks and inventories read their tests with these.

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** The source without the comments and the strings of several lines that `quoting` finds. Places stay as they were. */
export const codeOf = (source: string, quoting: RegExp): string =>
  source.replace(quoting, (text) => (/^["'][^\n]*$/.test(text) ? text : blank(text)));

/** Gives the line of a place in a text, for places in rising order. */
export function lineCounter(text: string): (place: number) => number {
  let [line, end] = [1, text.indexOf('\n')];
  return (place) => {
    for (; end >= 0 && end < place; end = text.indexOf('\n', end + 1)) line += 1;
    return line;
  };
}
