import { dataOf, textsIn } from './parsers.js';
import type { Project } from './project.js';

const WORKFLOW = /^(\.github\/workflows\/[^/]+|\.gitlab-ci)\.ya?ml$/;
const TASKS = /^((GNU)?[mM]akefile|\.?[jJ]ustfile|(scripts?|ci|hack)\/[\w.-]+\.sh)$/;

/** The texts of the repository's workflows and task files, which show how it is tested. */
export const writtenCommands = (root: Project): string[] =>
  root.files().flatMap((file) => {
    if (WORKFLOW.test(file)) return textsIn(dataOf(root, file)).join('\n');
    return TASKS.test(file) ? (root.read(file) ?? '') : [];
  });
