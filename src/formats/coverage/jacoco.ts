import type { XmlFormat } from '../format.js';
import type { Measurements } from './draft.js';

export const jacoco: XmlFormat = {
  name: 'JaCoCo',
  hasRoot: (name) => name === 'report',
  reader({ coverage }) {
    /** An aggregate report has a group for each module. */
    const groups: string[] = [];
    let folder = '';
    let className = '';
    let method: string | undefined;
    let file: Measurements | undefined;
    const fileNamed = (name: string | undefined): Measurements | undefined =>
      name ? coverage.file(folder ? `${folder}/${name}` : name, { module: groups.at(-1) }) : undefined;
    return {
      open(element, { name, sourcefilename, desc, type, covered, nr = 0, ci = 0, cb = 0, mb = 0 }) {
        if (element === 'group') groups.push(name ?? '');
        else if (element === 'package') folder = name ?? '';
        else if (element === 'sourcefile') file = fileNamed(name);
        else if (element === 'class') [className, file] = [name ?? '', fileNamed(sourcefilename)];
        else if (element === 'method') method = `${className}.${name}${desc}`;
        else if (element === 'counter' && method && type === 'METHOD') file?.function(method, Number(covered) > 0);
        else if (element === 'line') {
          // `ci` counts instructions, not hits.
          file?.line(Number(nr), Math.min(1, Number(ci)));
          file?.branchCounts(Number(nr), Number(cb), Number(cb) + Number(mb));
        }
      },
      close(name) {
        if (name === 'group') groups.pop();
        else if (name === 'method') method = undefined;
      },
    };
  },
};
