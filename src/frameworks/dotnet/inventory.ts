import path from 'node:path';
import picomatch from 'picomatch';
import { toPosix } from '../../support/paths.js';
import { codeOf, declaredBy, QUOTING_AS_IN_C } from '../declared.js';
import type { Inventory } from '../framework.js';
import type { Project } from '../project.js';
import { elementsIn } from '../xml.js';
import { isSource } from './classes.js';
import { isProjectFile } from './solutions.js';

const TEST =
  /^\s*(?:\[<?|<)(?:[\w.]+\.)?(?:Fact|Theory|Test|TestCase|TestMethod|DataTestMethod)\b[\s\S]{0,1000}?\b(?:void|Task|ValueTask|Sub|Function|let|member \w+\.) ?(?:``(.+?)``|(\w+))/gm;
const CONCRETE_TYPE = /^(?!.*\b(abstract|MustInherit)\b).*\b(class|Class|module|type|record) \w+(?![\w<])/m;
const MARKER = /^\s*#if .*|\[(?:Trait|Category|TestCategory|Explicit)\b.*?\]/m;

function byProject(folder: Project, file: string): string | undefined {
  const turnsItOff = (project: string): boolean =>
    elementsIn(folder, project).some(({ name, text, attributes: { Remove = '' } }) => {
      const removed = name === 'Compile' ? toPosix(Remove).split(';').filter(Boolean) : [];
      return (
        (name === 'IsTestProject' && /false/i.test(text)) ||
        removed.some((glob) => picomatch(glob)(folder.nameOf(file)))
      );
    });
  const project = folder.ownEntries().filter(isProjectFile).find(turnsItOff);
  return project && `${folder.path(project)} leaves it out`;
}

export const inventory: Inventory = {
  mayDeclare: (file) => isSource(file) && /test|spec|fact/i.test(file),
  declared(top, file) {
    const code = codeOf(top.read(file) ?? '', QUOTING_AS_IN_C);
    return CONCRETE_TYPE.test(code) ? declaredBy(code, TEST, ['dotnet', 'vstest.console']) : undefined;
  },
  purposeOf(top, file) {
    const marker = MARKER.exec(top.read(file) ?? '')?.[0].trim();
    const folders = top.at(path.posix.dirname(file)).upwards();
    return marker ? `it has \`${marker}\`` : folders.map((folder) => byProject(folder, file)).find(Boolean);
  },
  remedy: () =>
    "put its project in the solution with `dotnet sln add`, give that the test SDK and its framework's adapter, and under MSTest mark the class `[TestClass]`",
};
