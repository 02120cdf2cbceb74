import { shellWord } from "./shell-word"

/**
 * Formats options as they would be typed in a command, such as `--from mine --board cyd`. Those with no value
 * are left out.
 */
export function optionWords(options: Record<string, string | undefined>): string {
  return Object.entries(options)
    .flatMap(([name, value]) => (value === undefined ? [] : `--${name} ${shellWord(value)}`))
    .join(" ")
}
