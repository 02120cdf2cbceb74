/** Each board's scores and settings, kept in the browser as the runtime's own store. Several tabs may share it. */
import { mergePayloads, storeOfPayloads } from "../../firmware/flash/store-merge"
import { storedPayloads } from "../../firmware/flash/store-reader"
import { STORE_PAGES, VmOptions } from "../../machine/vm"
import { say } from "./dom"

/** By key, where the browser refuses to store them. They then last until the page is closed. */
const unstored = new Map<string, Uint8Array>()

function load(key: string): Uint8Array {
  try {
    return unstored.get(key) ?? Buffer.from(localStorage.getItem(key) ?? "", "base64")
  } catch {
    return new Uint8Array()
  }
}

export function flashOf(board: string): VmOptions {
  const key = `dotcade/${board}`
  const saved = load(key)
  let before = storedPayloads(saved)
  const onSave = (pages: Uint8Array): void => {
    const after = storedPayloads(pages)
    if (Buffer.concat(after).equals(Buffer.concat(before))) return
    const merged = storeOfPayloads(STORE_PAGES, mergePayloads(before, after, storedPayloads(load(key))))
    before = after
    try {
      localStorage.setItem(key, Buffer.from(merged).toString("base64"))
      unstored.delete(key)
    } catch {
      unstored.set(key, merged)
      say("This browser would not store the scores, so they will last only until the page is closed.")
    }
  }
  return { saved, onSave }
}
