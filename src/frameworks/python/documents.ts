import { declaredBy } from '../declared.js';
import type { Inventory } from '../framework.js';

/** The examples in a project's documents that Sphinx tests. */
export const sphinxDocuments: Inventory = {
  mayDeclare: (file) => file.endsWith('.rst'),
  declared: (top, file) =>
    declaredBy(top.read(file) ?? '', /^[ \t]*\.\. (?:doctest|testcode)::/gm, ['sphinx-build'], false),
  separateKind: () => 'Sphinx runs its doctests separately',
  remedy: () => 'add `sphinx-build -b doctest` as a suite',
};
