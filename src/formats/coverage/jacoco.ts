import type { XmlFormat } from '../format.js';
import type { Measurements } from './draft.js';

export const jacoco: XmlFormat = {
  name: 'JaCoCo',
  holds: 'coverage',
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
      open(name, attributes) {
        if (name === 'group') groups.push(attributes.name ?? '');
        else if (name === 'package') folder = attributes.name ?? '';
        else if (name === 'sourcefile') file = fileNamed(attributes.name);
        else if (name === 'class') [className, file] = [attributes.name ?? '', fileNamed(attributes.sourcefilename)];
        else if (name === 'method') method = `${className}.${attributes.name}${attributes.desc}`;
        else if (name === 'counter' && method && attributes.type === 'METHOD')
          file?.function(method, Number(attributes.covered) > 0);
        else if (name === 'line') {
          const [line = 0, run = 0, taken = 0, missed = 0] = [
            attributes.nr,
            attributes.ci,
            attributes.cb,
            attributes.mb,
          ].map((text) => Number(text ?? 0));
          // `ci` counts instructions, not hits.
          file?.line(line, Math.min(1, run));
          file?.branchCounts(line, taken, taken + missed);
        }
        return false;
      },
      close(name) {
        if (name === 'group') groups.pop();
        else if (name === 'method') method = undefined;
      },
    };
  },
};
