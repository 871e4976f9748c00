import type { EventStream } from '../../hooks/events.cjs';

/** What the hook's parts share. Jest loads the reporter and the sequencer by path, so nothing can be passed to them. */
export const state: { events?: EventStream; projectSequencer?: string } = {};
