import path from 'node:path';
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
const KEYWORDS = { cs: /namespace|class|record/, fs: /namespace|module|type/, vb: /namespace|class|module/i };

export function sourcesOf({ repository, evaluation }: TestProject): string[] {
  const folder = new Project(repository, evaluation.folder);
  return folder.files().flatMap((file) => (isSource(file) && !/^(bin|obj)\//.test(file) ? folder.path(file) : []));
}

/** The types that one file declares, with their methods. A nested type counts as one of its own. */
function classesIn(file: string, project: TestProject): TestClass[] {
  const classes: TestClass[] = [];
  const language = file.slice(-2) as keyof typeof KEYWORDS;
  const source = project.repository.read(file)?.replace(COMMENT_OR_STRING, '') ?? '';
  const root =
    language === 'vb' ? project.evaluation.property('RootNamespace') || path.posix.parse(project.file).name : '';
  let current = root;
  for (const [, keyword, quoted, plain = ''] of source.matchAll(DECLARATION)) {
    const qualified = (prefix: string): string => [prefix, quoted ?? plain].filter(Boolean).join('.');
    if (!keyword) classes.at(-1)?.methods.push(quoted ?? plain);
    else if (!KEYWORDS[language].test(keyword)) continue;
    else if (/^namespace$/i.test(keyword)) current = qualified(root);
    else {
      const [fullName, name] = [qualified(current), quoted ?? plain.split('.').at(-1) ?? ''];
      const namespace = fullName.slice(0, -name.length).replace(/\.$/, '');
      classes.push({ file, namespace, name, fullName, methods: [] });
    }
  }
  return classes;
}

export const classesOf = (project: TestProject): TestClass[] =>
  sourcesOf(project).flatMap((file) => classesIn(file, project));
