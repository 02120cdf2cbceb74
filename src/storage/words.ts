/** A list of words is one string, each ended by a bar. It stays in flash, where an array would take heap and code. */

export function wordAt(words: string, index: number): string {
  let start = 0
  for (; index > 0; index--) start = words.indexOf("|", start) + 1
  return words.slice(start, words.indexOf("|", start))
}

export function countWords(words: string): number {
  let count = 0
  for (let start = 0; start < words.length; start = words.indexOf("|", start) + 1) count++
  return count
}
