/** The options in the page's address, after its "?". They are the same on every step of the browser's history. */
let options = location.search

function showOptions(): void {
  const address = new URL(location.href)
  address.search = options
  history.replaceState(history.state, "", address)
}

/** A value of undefined removes the option. */
export function setInAddress(name: string, value: string | undefined): void {
  const all = new URLSearchParams(options)
  if (value === undefined) all.delete(name)
  else all.set(name, value)
  options = all.toString()
  showOptions()
}

// Back would otherwise bring an earlier board into the address, and a reload would then choose it.
addEventListener("popstate", showOptions)
