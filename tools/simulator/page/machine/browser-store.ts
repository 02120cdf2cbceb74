/** What the machine keeps in the browser: each board's scores and settings, which all tabs share, and the page's switches. */
import { Signal, signal } from "@preact/signals"
import { storeOfPayloads } from "../../../firmware/flash/store-merge"
import { storedPayloads } from "../../../firmware/flash/store-reader"
import { RecordStore } from "../../../machine/shared-store"
import { STORE_PAGES } from "../../../machine/vm"
import { load, save } from "../ui/storage"

/** What the browser refused to store, by key. It lasts until the page is closed. */
const unstored = new Map<string, string>()

/** It is stored as the runtime's own flash pages, in base64. */
export function browserStore(board: string, onRefusal: () => void): RecordStore {
  const key = `dotcade/${board}`
  // It is read before every frame, and seldom changes.
  let last = { text: "", payloads: storedPayloads(new Uint8Array()) }
  return {
    read() {
      const text = unstored.get(key) ?? load(key)
      if (text !== last.text) last = { text, payloads: storedPayloads(Buffer.from(text, "base64")) }
      return last.payloads
    },
    write(payloads) {
      const text = Buffer.from(storeOfPayloads(STORE_PAGES, payloads)).toString("base64")
      if (save(key, text)) return void unstored.delete(key)
      unstored.set(key, text)
      onRefusal()
    },
  }
}

/** A switch that keeps its state over a reload. */
export function rememberedSwitch(name: string, atFirst: boolean): Signal<boolean> {
  const key = `dotcade-page/${name}`
  const stored = (): boolean => (load(key) || String(atFirst)) === "true"
  const state = signal(stored())
  state.subscribe((isOn) => isOn !== stored() && save(key, String(isOn)))
  return state
}
