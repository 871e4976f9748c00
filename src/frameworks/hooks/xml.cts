import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { library } from './libraries.cjs';

export const linesOf = (file: string) => createInterface({ input: createReadStream(file), crlfDelay: Infinity });

/** The attributes of each element of this name, up to where the file ends or is damaged. */
export async function* elementsNamed(wanted: string, file: string): AsyncGenerator<Record<string, string | undefined>> {
  const found: Record<string, string>[] = [];
  const parser = new (library('saxen').Parser)()
    .on('openTag', (name, read, decode) => {
      if (name === wanted)
        found.push(Object.fromEntries(Object.entries(read()).map(([key, text]) => [key, decode(text)])));
    })
    .on('error', () => {});
  // saxen takes a `>` for the end of a tag if its attribute is cut in two, which a line never is.
  for await (const line of linesOf(file)) {
    parser.write(`${line}\n`);
    yield* found.splice(0);
  }
}
