const LOG_INTERVAL = 10_000

let lastLogged = -LOG_INTERVAL

/** One line that rewrites itself on a terminal, or a line now and then in a log. An empty one clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`)
  else if (text && performance.now() - lastLogged >= LOG_INTERVAL) {
    lastLogged = performance.now()
    process.stderr.write(`${text}\n`)
  }
}
