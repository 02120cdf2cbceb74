/** What the page must know about a link before it has loaded the code that reads one. */
export const SHARE_PREFIX = "share/"
/** In characters. Every browser takes a link of this length, and so do most mail and chat programs. */
export const LONGEST_LINK = 8000
