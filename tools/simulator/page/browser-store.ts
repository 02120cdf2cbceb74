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

function keyOf(board: string): string {
  return `dotcade/${board}`
}

/** By Record. */
export function payloadsOf(board: string): Buffer[] {
  return storedPayloads(load(keyOf(board)))
}

export function storePayloads(board: string, payloads: Buffer[]): void {
  const pages = storeOfPayloads(STORE_PAGES, payloads)
  try {
    localStorage.setItem(keyOf(board), Buffer.from(pages).toString("base64"))
    unstored.delete(keyOf(board))
  } catch {
    unstored.set(keyOf(board), pages)
    say("This browser would not store the scores, so they will last only until the page is closed.")
  }
}

export function flashOf(board: string): VmOptions {
  const saved = load(keyOf(board))
  let before = storedPayloads(saved)
  const onSave = (pages: Uint8Array): void => {
    const after = storedPayloads(pages)
    if (Buffer.concat(after).equals(Buffer.concat(before))) return
    storePayloads(board, mergePayloads(before, after, payloadsOf(board)))
    before = after
  }
  return { saved, onSave }
}
