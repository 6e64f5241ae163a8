// The limits on a recording, which is untrusted input. docs/replays.md gives what real runs need.

export const MB = 1_000_000;
export const MAX_FILE_BYTES = 64 * MB;
export const MAX_PARTS = 4096;

/** The most that one part may unpack to: a chunk of frames, the input log, the setup, or the summary or marks. */
export const MAX_CHUNK_BYTES = 8 * MB;
export const MAX_INPUT_BYTES = 32 * MB;
export const MAX_SETUP_BYTES = 2 * MB;
export const MAX_SUMMARY_BYTES = MB;
export const MAX_UNPACKED_BYTES = 500 * MB;

/** An empty object is 3 bytes as text and about 60 once parsed, so a part's size alone does not bound its memory. */
export const MAX_PART_VALUES = 1_000_000;
/** The setup is checked field by field, and each wrong field costs an error. It may hold two lists of 20,000 beats. */
export const MAX_SETUP_VALUES = 100_000;

/** The most entities, and events, in one frame. Decoding a frame copies each entity, so these bound its memory. */
export const MAX_ENTITIES = 10_000;
export const MAX_ENTITY_FIELDS = 100;
export const MAX_MARKS = 10_000;
