/**
 * A brain that runs on the host keeps its variables there. The engine holds only a version number for them,
 * which is 0 at the start of a round. Because a snapshot includes that number, restoring one rewinds the
 * brain too.
 *
 * Nothing sets `isUsed` on a board, so the build leaves all of this out.
 * @record
 */
export const brainMemory = { isUsed: false, version: 0 }
