import path from 'node:path';
import { mayLint } from '../entries/chores.js';
import { dataOf, textsIn } from '../frameworks/parsers.js';
import type { Project } from '../frameworks/project.js';
import { isHousekeeping } from '../support/shell.js';
import { asFields, asText, dig } from '../support/values.js';

// The commands that a project has written down. They come in many languages, and are only split into words.

export interface Command {
  /** How people know it: by its script's name, or else by its file. */
  label: string;
  /** The folder that it runs in. It holds a `*` where that is worked out when it runs. */
  directory: string;
  words: string[];
}

export const IN_YAML =
  /(^|\/)(\.(github|gitea|forgejo|circleci|buildkite|woodpecker|gitlab|azure[\w-]*)\/.*|ci\/.*|\.?(gitlab-ci|travis|drone|cirrus|appveyor|woodpecker|azure-pipelines[^/]*|bitbucket-pipelines|cloudbuild|codemagic|Taskfile|melos))\.ya?ml$/;
const IN_TEXT =
  /(^|\/)((GNU)?[mM]akefile|\.?[jJ]ustfile|Rakefile|Jenkinsfile|tox\.ini|(noxfile|tasks|runtests|run_tests)\.py|(bin|scripts?)\/[\w-]+)$|\.(mk|rake|sh|bash|ps1|bat|cmd)$/;
/** The keys of a CI's file that hold no command. */
const SAYS_NOTHING =
  /^(on|name|if|(restore-)?keys?|paths?(-ignore)?|cache[\w-]*|artifacts|changes|filters|description|exclude|working.directory)$/i;

export const mayRunTests = (words: readonly string[]): boolean => !isHousekeeping(words) && !mayLint(words);

function commandsIn(text: string, label: string, start: string): Command[] {
  let directory = start;
  const lines = text.replace(/\\\r?\n/g, ' ').replace(/(^|\s)#.*/g, '');
  const expanded = lines.replace(/\$\{\{.*?\}\}|\$\{.*?\}|\$\(\w+\)|\$\w+|\{(toxinidir|tox_root)\}/g, '*');
  return expanded.split(/\n|&&|\|\|?|;/).flatMap((part) => {
    const words =
      part.replace(/\{posargs:([^}]*)\}|^\s*[@-]+(?=\w)/, '$1').match(/(?:[^\s"'`,=()[\]{}]|\{[\w.,-]+\})+/g) ?? [];
    if (words[0] === 'cd' || words[0] === 'pushd') directory = path.posix.join(start, words[1] ?? '.');
    return words.length > 0 && mayRunTests(words) ? { label, directory, words } : [];
  });
}

function inYaml(value: unknown, label: string, outer: string): Command[] {
  if (typeof value === 'string') return commandsIn(value, label, outer);
  if (Array.isArray(value)) return value.flatMap((item) => inYaml(item, label, outer));
  const fields = asFields(value);
  const given = [fields, dig(fields, 'defaults', 'run'), fields.with].map((each) => dig(each, 'working-directory'));
  const stated = [...given, fields.working_directory, fields.workingDirectory].map(asText).find(Boolean);
  const directory =
    stated && !/^[~/]/.test(stated) ? path.posix.join(stated.replace(/\$\{\{.*?\}\}/g, '*'), '.') : outer;
  return Object.entries(fields).flatMap(([key, inner]) =>
    SAYS_NOTHING.test(key) ? [] : inYaml(inner, label, directory),
  );
}

/** A package's `test` script is no other command: it has run, or that it has not is the slip. */
function inScripts(folder: Project, manifest: string, key: string, call: string): Command[] {
  const where = folder.directory === '.' ? '' : ` in ${folder.directory}`;
  return Object.entries(asFields(dataOf(folder, manifest)[key])).flatMap(([name, script]) =>
    name === 'test' ? [] : commandsIn(textsIn(script).join('\n'), `\`${call} ${name}\`${where}`, folder.directory),
  );
}

export function commandsOf(top: Project, file: string): Command[] {
  const [name, directory] = [path.posix.basename(file), path.posix.dirname(file)];
  if (name === 'package.json') return inScripts(top.at(directory), name, 'scripts', 'npm run');
  if (name === 'composer.json') return inScripts(top.at(directory), name, 'scripts', 'composer');
  if (/^deno\.jsonc?$/.test(name)) return inScripts(top.at(directory), name, 'tasks', 'deno task');
  if (name === 'pyproject.toml') {
    const { hatch, poe, tox, pdm, taskipy, pixi, mypy, pyright } = asFields(dataOf(top, file).tool);
    const tasks = [dig(hatch, 'envs'), poe, tox, dig(pdm, 'scripts'), taskipy, dig(pixi, 'tasks')];
    const checked = [dig(mypy, 'files'), dig(pyright, 'include')];
    return commandsIn([...tasks, ...checked].flatMap(textsIn).join('\n'), file, directory);
  }
  if (IN_YAML.test(file)) return inYaml(dataOf(top, file), file, /Taskfile|melos/.test(name) ? directory : '.');
  if (!IN_TEXT.test(file)) return [];
  // A script is started from its own folder, or from its project's.
  const starts = /(^|\/)(bin|scripts?|ci|tools|hack|tasks)$/.test(directory) ? [path.posix.dirname(directory)] : [];
  return [...starts, directory].flatMap((start) => commandsIn(top.read(file) ?? '', file, start));
}
