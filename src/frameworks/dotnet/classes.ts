import path from 'node:path';
import type { Repository } from '../../model/repository.js';
import { unique } from '../../support/collections.js';
import { Project } from '../project.js';
import type { TestProject } from './test-project.js';

export interface TestClass {
  file: string;
  namespace: string;
  name: string;
  fullName: string;
  methods: string[];
}

export const isSource = (file: string): boolean => /\.(cs|fs|vb)$/.test(file);

const COMMENT_OR_STRING = /"""[\s\S]*?"""|@"(?:[^"]|"")*"|"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*'.*/gm;
const NAME = String.raw`(?:\x60\x60(.+?)\x60\x60|([\p{L}_][\p{L}\p{N}_.]*))`;
const TYPE = String.raw`(?<!End[ \t]+)\b(namespace|class|record(?! class)|module|type)[ \t]+(?:(?:private|internal|public|rec)[ \t]+)?`;
const METHOD = String.raw`\b(?:void|(?:Value)?Task(?:<[^>]*>)?|Sub|Function|let|member[ \t]+\w+\.)[ \t]*(?<=[ \t.])`;
/** In F#, a name may stand between pairs of backticks. */
const DECLARATION = new RegExp(`(?:${TYPE}|${METHOD})${NAME}`, 'giu');

export const sourcesOf = (repository: Repository, project: string): string[] => {
  const folder = new Project(repository, path.posix.dirname(project));
  return folder
    .files()
    .filter((file) => isSource(file) && !/^(bin|obj)\//.test(file))
    .map((file) => folder.path(file));
};

/** The types that one file declares, with their methods. A nested type counts as one of its own. */
function classesIn(file: string, source: string, rootNamespace: string): TestClass[] {
  const classes: TestClass[] = [];
  const root = file.endsWith('.vb') ? rootNamespace : '';
  const keywords = file.endsWith('.cs')
    ? /^(namespace|class|record)$/
    : file.endsWith('.fs')
      ? /^(namespace|module|type)$/
      : /^(namespace|class|module)$/i;
  let namespace = root;
  for (const [, keyword, quoted, plain = ''] of source.replace(COMMENT_OR_STRING, '').matchAll(DECLARATION)) {
    const qualified = (prefix: string): string => [prefix, quoted ?? plain].filter(Boolean).join('.');
    if (!keyword) classes.at(-1)?.methods.push(quoted ?? plain);
    else if (!keywords.test(keyword)) continue;
    else if (/^namespace$/i.test(keyword)) namespace = qualified(root);
    else {
      const [fullName, name] = [qualified(namespace), quoted ?? plain.split('.').at(-1) ?? ''];
      classes.push({
        file,
        namespace: fullName.slice(0, -name.length).replace(/\.$/, ''),
        name,
        fullName,
        methods: [],
      });
    }
  }
  return classes.map((each) => ({ ...each, methods: unique(each.methods) }));
}

export function classesOf(repository: Repository, { file, evaluation }: TestProject): TestClass[] {
  const rootNamespace = evaluation.property('RootNamespace') || path.posix.parse(file).name;
  return sourcesOf(repository, file).flatMap((source) =>
    classesIn(source, repository.read(source) ?? '', rootNamespace),
  );
}
