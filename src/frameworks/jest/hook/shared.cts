import type { EventStream } from '../../hooks/events.cjs';
import { usesOnly } from '../../javascript/hook/source.cjs';

/** What the hook's parts share. Jest loads the reporter and the sequencer by path, so nothing can be passed to them. */
export const state: { events?: EventStream; projectSequencer?: string } = {};

/** For when Jest does not say why it has left a test out, as in its report or before version 29.6. */
export const mentionsOnly = (file: string): boolean => usesOnly(file, ['fit', 'fdescribe']);
