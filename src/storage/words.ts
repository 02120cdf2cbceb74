/**
 * A list of words is a single string in which each word ends with "|". A string stays in flash, whereas an
 * array would cost both heap and code.
 */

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
