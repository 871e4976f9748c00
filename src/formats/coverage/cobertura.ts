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
      open(name, attributes) {
        if (name === 'class') {
          className = attributes.name ?? '';
          file = coverage.file(attributes.filename ?? className, { roots });
        } else if (name === 'method') {
          method = `${className}.${attributes.name}${attributes.signature ?? ''}`;
          file?.function(method, Number(attributes.hits) > 0);
        } else if (name === 'line' && method !== undefined) file?.function(method, Number(attributes.hits) > 0);
        else if (name === 'line') {
          const line = Number(attributes.number);
          const [, taken, total] = /\((\d+)\/(\d+)\)/.exec(attributes['condition-coverage'] ?? '') ?? [];
          file?.line(line, Number(attributes.hits ?? 0));
          if (total) file?.branchCounts(line, Number(taken), Number(total));
        }
        return name === 'source';
      },
      close(name, text) {
        if (name === 'source' && text.trim()) roots.push(text.trim());
        else if (name === 'method') method = undefined;
        else if (name === 'class') file = undefined;
      },
    };
  },
};
