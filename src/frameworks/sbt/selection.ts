import { unique } from '../../support/collections.js';
import { classesOf } from '../jvm/classes.js';
import { inventory } from '../jvm/inventory.js';
import type { Project } from '../project.js';

// sbt itself chooses only among classes. To choose among their tests, each library has words of its own.

interface Library {
  sign: RegExp;
  byName(text: string): string[];
  byTags?(tags: readonly string[]): string[];
}

const byGlob = (text: string): string[] => [`*${text}*`];

const LIBRARIES: Library[] = [
  { sign: /\bscalatest/, byName: (text) => ['-z', text], byTags: (tags) => tags.flatMap((tag) => ['-n', tag]) },
  { sign: /\bmunit\b/, byName: byGlob, byTags: (tags) => [`--include-tags=${tags.join(',')}`] },
  { sign: /\bzio-test\b/, byName: (text) => ['-t', text], byTags: (tags) => tags.flatMap((tag) => ['-tags', tag]) },
  { sign: /\bjunit-interface\b/, byName: byGlob, byTags: (tags) => [`--include-categories=${tags.join(',')}`] },
];
const OTHER_LIBRARY = /\b(specs2|utest|weaver|hedgehog|verify|minitest|jupiter)\b/;

/** Play keeps its tests in `test`. */
export const isTestFile = (file: string): boolean =>
  /(^|\/)test\/.*\.(scala|java)$/.test(file) && !/(^|\/)src\/(main|sbt-test)\//.test(file);

/** The words go to every library of a build, and one that does not know them fails. */
function soleLibraryOf(project: Project): Library | undefined {
  const builds = project.files().filter((file) => /\.sbt$|^project\/[^/]*\.scala$/.test(file));
  const text = builds.map((file) => project.read(file)?.replace(/^\s*\/\/.*/gm, '')).join('\n');
  const [library, second] = LIBRARIES.filter(({ sign }) => sign.test(text));
  return second || OTHER_LIBRARY.test(text) ? undefined : library;
}

const holds = (name: string, text: string): boolean => name.toLowerCase().includes(text.toLowerCase());

/** Libraries mind the case of letters, so these are the ways in which the tests spell a text. */
function spellingsOf(text: string, project: Project, files: readonly string[]): string[] {
  const titles = files.flatMap((file) => inventory.declared(project.at(project.nameOf('.')), file)?.titles ?? []);
  const found = titles.filter((title) => holds(title, text));
  const parts = found.map((title) =>
    title.slice(title.toLowerCase().indexOf(text.toLowerCase())).slice(0, text.length),
  );
  return unique(parts);
}

/** What follows `testOnly`, once for each call of it. Undefined if sbt cannot be told. `files` are repository paths. */
export function testOnlyWords(
  project: Project,
  { files, filters, tags }: Record<'files' | 'filters' | 'tags', readonly string[]>,
): string[][] | undefined {
  const scope =
    files.length > 0 ? files : project.files().flatMap((file) => (isTestFile(file) ? project.path(file) : []));
  const classes = classesOf(project.repository, scope);
  const everything = files.length > 0 ? classes : ['*'];
  const library = soleLibraryOf(project);
  const tagged = tags.length > 0 ? library?.byTags?.(tags) : [];
  if (!tagged || everything.length === 0) return undefined;
  const call = (names: string[], words: string[]): string[] =>
    words.length + tagged.length > 0 ? [...names, '--', ...words, ...tagged] : names;
  if (filters.length === 0) return [call(everything, [])];

  const asked = filters.flatMap((filter) => {
    const [first = '', ...rest] = filter.split(/ [›>] /);
    const names = classes.filter((name) => holds(rest.length > 0 ? name : (name.split('.').at(-1) ?? ''), first));
    const asTitle = { names: everything, text: [first, ...rest].join(' ') };
    if (names.length === 0) return asTitle;
    const isTitleToo = library && spellingsOf(asTitle.text, project, scope).length > 0;
    return [{ names, text: rest.join(' ') }, ...(isTitleToo ? [asTitle] : [])];
  });
  const [whole, partial] = [asked.filter(({ text }) => !text), asked.filter(({ text }) => text)];
  if (partial.length > 0 && !library) return undefined;
  const namesOf = (list: typeof asked): string[] => unique(list.flatMap(({ names }) => names));
  const texts = unique(partial.flatMap(({ text }) => [text, ...spellingsOf(text, project, scope)]));
  const others = namesOf(whole).map((name) => `-${name}`);
  return [
    ...(whole.length > 0 ? [call(namesOf(whole), [])] : []),
    ...(library && texts.length > 0 ? [call([...namesOf(partial), ...others], texts.flatMap(library.byName))] : []),
  ];
}
