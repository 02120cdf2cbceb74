/** The frames since power-on. */
export let uptime = 0

/** @inline */
export function countFrame(): void {
  uptime++
}
