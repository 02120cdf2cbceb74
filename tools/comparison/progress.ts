/** Returns a function that puts a contest's progress in words, timed from now. */
export function progressInWords(): (done: number, total: number) => string {
  const start = performance.now()
  return (done, total) => {
    const secondsLeft = ((performance.now() - start) / 1000 / done) * (total - done)
    const left = secondsLeft > 120 ? `${Math.round(secondsLeft / 60)} minutes` : `${Math.ceil(secondsLeft)} s`
    return `${done} of ${total} games${done * 20 > total ? `, about ${left} to go` : ""}`
  }
}
