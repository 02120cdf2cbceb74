/** Each board's scores and settings, kept in the browser as the runtime's own store. */
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js"
import { SAVED_BYTES, VmOptions } from "../../vm/vm"
import { say } from "./dom"

export function flashOf(board: string): VmOptions {
  const key = `dotcade/${board}`
  const onSave = (saved: Uint8Array): void => {
    try {
      localStorage.setItem(key, toBase64(saved))
    } catch {
      say("This browser would not store the scores, so they will last only until the page is closed.")
    }
  }
  try {
    const saved = fromBase64(localStorage.getItem(key) ?? "")
    return { onSave, saved: saved.length === SAVED_BYTES ? saved : undefined }
  } catch {
    return { onSave }
  }
}
