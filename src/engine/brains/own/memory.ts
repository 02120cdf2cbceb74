/**
 * @record A brain that runs on the host keeps its memory there. The engine holds only a ticket that stands for that memory,
 * so restoring a snapshot takes the brain back too. Ticket 0 is the start of a round.
 * Nothing sets `isUsed` on a board, so the build leaves all of this out.
 */
export const brainMemory = { isUsed: false, ticket: 0 }
