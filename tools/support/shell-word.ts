/** Quotes a path so that a shell takes it as one word, and runs none of it. */
export function shellWord(path: string): string {
  const word = path.startsWith("-") ? `./${path}` : path
  return /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}
