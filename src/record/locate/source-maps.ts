import { SourceMap, type SourceMapPayload } from 'node:module';
import path from 'node:path';
import { unescape as unescaped } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import type { Repository } from '../../model/repository.js';
import { remembering } from '../../support/collections.js';
import { relativeTo } from '../../support/paths.js';
import { asText, dig, tryJson } from '../../support/values.js';
import { TEST_LIKE } from './paths.js';

const BUILT_FRAME = /(?<=^\s+at (?:async )?|\()((?!async )[^\s()][^\n()]*\.[cm]?js):(\d+):(\d+)/gm;
const NAMES_ITS_MAP = /\/\/# sourceMappingURL=(\S+)\s*$/;

/** Gives a function that turns the frames of compiled JavaScript into those of its source. Mocha writes them from `base`. */
export function sourceMapper(repository: Repository): (stack: string, base?: string) => string {
  const address = `${pathToFileURL(repository.root).href}/`;
  const nameOf = (written: string): string | undefined => {
    const name = written.startsWith(address)
      ? unescaped(written.slice(address.length))
      : relativeTo(repository.root, written);
    return name?.includes('node_modules/') ? undefined : name;
  };
  // Coverage tools rewrite the sources, and leave the tests alone.
  const widthsOf = remembering((written) => {
    const name = nameOf(written);
    return name && !TEST_LIKE.test(name)
      ? repository
          .read(name)
          ?.split('\n')
          .map(({ length }) => length)
      : undefined;
  });
  const mapOf = remembering((written) => {
    const name = nameOf(written);
    const link = name && NAMES_ITS_MAP.exec(repository.read(name)?.slice(-5e6) ?? '')?.[1];
    if (!name || !link) return undefined;
    const inline = /^data:[^,]*base64,(.*)/.exec(link)?.[1];
    const place = inline ? name : path.posix.join(path.posix.dirname(name), link);
    const payload = tryJson(inline ? Buffer.from(inline, 'base64').toString() : (repository.read(place) ?? ''));
    if (asText(dig(payload, 'mappings')) === undefined || !Array.isArray(dig(payload, 'sources'))) return undefined;
    const root = asText(dig(payload, 'sourceRoot')) ?? '';
    return {
      map: new SourceMap(payload as SourceMapPayload),
      folder: path.resolve(repository.root, place, '..', root),
    };
  });
  return (stack, base = '.') =>
    stack.replace(BUILT_FRAME, (frame, given: string, line: string, column: string) => {
      const written = given.startsWith('file:') ? given : path.resolve(repository.root, base, given);
      const { map, folder = '' } = mapOf(written) ?? {};
      // A place past the end of its line is in code that a tool has rewritten as it was loaded, and says nothing.
      if (!map && Number(column) > (widthsOf(written)?.[Number(line) - 1] ?? Number.POSITIVE_INFINITY) + 1)
        return given;
      const entry = map?.findEntry(Number(line) - 1, Number(column) - 1);
      if (!entry || !('originalSource' in entry) || typeof entry.originalSource !== 'string') return frame;
      const source = path.resolve(folder, entry.originalSource);
      const isOwn = repository.holds(relativeTo(repository.root, source) ?? '');
      return isOwn ? `${source}:${entry.originalLine + 1}:${entry.originalColumn + 1}` : frame;
    });
}
