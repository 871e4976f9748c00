import type { XmlFormat } from '../format.js';
import type { Measurements } from './draft.js';

export const cobertura: XmlFormat = {
  name: 'Cobertura',
  hasRoot: (name, { clover, generated }) => name === 'coverage' && clover === undefined && generated === undefined,
  reader({ coverage }) {
    const roots: string[] = [];
    let file: Measurements | undefined;
    let className = '';
    let method: string | undefined;
    return {
      open(element, { name, filename, signature = '', number, hits = 0, 'condition-coverage': conditions = '' }) {
        if (element === 'class') [className, file] = [name ?? '', coverage.file(filename ?? name ?? '', { roots })];
        if (element === 'method') method = `${className}.${name}${signature}`;
        if (method !== undefined && (element === 'method' || element === 'line'))
          file?.function(method, Number(hits) > 0);
        else if (element === 'line') {
          const [, taken, total] = /\((\d+)\/(\d+)\)/.exec(conditions) ?? [];
          file?.line(Number(number), Number(hits));
          if (total) file?.branchCounts(Number(number), Number(taken), Number(total));
        }
        return element === 'source';
      },
      close(name, text) {
        if (name === 'source' && text.trim()) roots.push(text.trim());
        else if (name === 'method') method = undefined;
        else if (name === 'class') file = undefined;
      },
    };
  },
};
