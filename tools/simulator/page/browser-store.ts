/** What the page keeps in the browser: each board's scores and settings, which all tabs share, and its own switches. */
import { storeOfPayloads } from "../../firmware/flash/store-merge"
import { storedPayloads } from "../../firmware/flash/store-reader"
import { RecordStore } from "../../machine/shared-store"
import { STORE_PAGES } from "../../machine/vm"
import { element, say } from "./dom"

/** What the browser refused to store, by key. It lasts until the page is closed. */
const unstored = new Map<string, string>()

function load(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? ""
  } catch {
    return ""
  }
}

/** Returns whether the browser took it. */
function save(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text)
    unstored.delete(key)
  } catch {
    unstored.set(key, text)
  }
  return !unstored.has(key)
}

/** It is stored as the runtime's own flash pages, in base64. */
export function browserStore(board: string): RecordStore {
  const key = `dotcade/${board}`
  // It is read before every frame, and seldom changes.
  let last = { text: "", payloads: storedPayloads(new Uint8Array()) }
  return {
    read() {
      const text = load(key)
      if (text !== last.text) last = { text, payloads: storedPayloads(Buffer.from(text, "base64")) }
      return last.payloads
    },
    write(payloads) {
      if (!save(key, Buffer.from(storeOfPayloads(STORE_PAGES, payloads)).toString("base64")))
        say("This browser would not store the scores, so they will last only until the page is closed.")
    },
  }
}

/** Makes a checkbox keep its state over a reload. */
export function rememberCheckbox(id: string): void {
  const box = element<HTMLInputElement>(id)
  const key = `dotcade-page/${id}`
  box.checked = (load(key) || String(box.defaultChecked)) === "true"
  box.addEventListener("change", () => save(key, String(box.checked)))
}
