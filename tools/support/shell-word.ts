/** Quotes a path so that a shell reads it as one word, and does not run any part of it. */
export function shellWord(path: string): string {
  const word = path.startsWith("-") ? `./${path}` : path
  return /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}
