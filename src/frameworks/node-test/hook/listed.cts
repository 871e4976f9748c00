// Loaded into `node --test` before it looks at its paths, if those are too many for a command line.

import { withListsRead } from '../../hooks/word-list.cjs';

process.argv = withListsRead(process.argv);
