/** The browser's storage, which may be full or turned off. */
type Area = "localStorage" | "sessionStorage"

/** Whatever is stored under a key that starts with this belongs to one tab, and lasts until that is closed. */
export const TAB_PREFIX = "dotcade-tab/"

function entryOf(key: string, area: Area): [Storage, string] {
  return key.startsWith(TAB_PREFIX) ? [sessionStorage, `${key}/${area}`] : [window[area], key]
}

export function load(key: string, area: Area = "localStorage"): string {
  try {
    const [storage, name] = entryOf(key, area)
    return storage.getItem(name) ?? ""
  } catch {
    return ""
  }
}

/** Returns whether the browser took it. If not, what was stored before is still there. */
export function save(key: string, text: string, area: Area = "localStorage"): boolean {
  try {
    const [storage, name] = entryOf(key, area)
    if (text) storage.setItem(name, text)
    else storage.removeItem(name)
    return true
  } catch {
    return false
  }
}
