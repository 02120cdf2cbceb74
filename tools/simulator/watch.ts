import { existsSync, watchFile } from "node:fs"

const POLL_MILLISECONDS = 40
/** Editors save in several steps, and some move the old file away for a moment first. */
const SETTLING_MILLISECONDS = 50
const MISSING_MILLISECONDS = 1000

/** Polling sees a file that is replaced, or that lies on a shared drive, where the system's own notices miss it. */
export function onEachSave(paths: string[], act: () => void): void {
  let timer: NodeJS.Timeout | undefined
  const noteChange = (): void => {
    clearTimeout(timer)
    timer = setTimeout(act, paths.every(existsSync) ? SETTLING_MILLISECONDS : MISSING_MILLISECONDS)
  }
  for (const path of paths) watchFile(path, { interval: POLL_MILLISECONDS, persistent: false }, noteChange)
}
