/** What the machine keeps in the browser: each board's scores and settings, which all tabs share. */
import { storeOfPayloads } from "../../../firmware/flash/store-merge"
import { storedPayloads } from "../../../firmware/flash/store-reader"
import type { RecordStore } from "../../../simulator/shared-store"
import { STORE_PAGES } from "../../../machine/vm"
import { recentResults } from "../../../support/remember"
import { arcadeKey } from "../share/visit"
import { load, save } from "../ui/storage"
import { machineNotice } from "./state"

const STORE_IS_FULL =
  "This browser would not store the scores, so they will last only until the page is closed."

/** What the browser refused to store, by key. It lasts until the page is closed. */
const unstored = new Map<string, string>()
/** The store is read for every picture, and seldom changes. */
const lastRead = recentResults<Buffer[]>(1)

function ownKey(board: string): string {
  return `dotcade/${board}`
}

/** A store is kept as the runtime's own flash pages, in base64. */
function textOfStore(payloads: Buffer[]): string {
  return Buffer.from(storeOfPayloads(STORE_PAGES, payloads)).toString("base64")
}

function payloadsIn(text: string): Buffer[] {
  return lastRead(text, () => storedPayloads(Buffer.from(text, "base64")))
}

/** The store of the arcade in view. On a visit to a shared arcade, it is the tab's alone. */
export function browserStore(board: string): RecordStore {
  const key = arcadeKey(ownKey(board))
  return {
    read: () => payloadsIn(unstored.get(key) ?? load(key)),
    write(payloads) {
      const text = textOfStore(payloads)
      if (save(key, text)) return void unstored.delete(key)
      unstored.set(key, text)
      machineNotice.fail(STORE_IS_FULL)
    },
  }
}

/** Changes the browser's own store during a visit. Returns whether the browser took the change. */
export function changeOwnStore(board: string, change: (payloads: Buffer[]) => Buffer[]): boolean {
  return save(ownKey(board), textOfStore(change(payloadsIn(load(ownKey(board))))))
}
