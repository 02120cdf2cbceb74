import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js"

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind
}

export function button(id: string): HTMLButtonElement {
  return element<HTMLButtonElement>(id)
}

/** Text that has not changed is left alone, so that a screen reader does not say it again. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text
}

/** Shows a message about something that has just been done, or has failed. The next action clears it. */
export function say(message: string): void {
  setText("message", message)
}

/** Wraps a control's handler. */
export function action(act: () => unknown): () => Promise<void> {
  return async () => {
    say("")
    try {
      await act()
    } catch (error) {
      say((error as Error).message)
    }
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }))
  Object.assign(document.createElement("a"), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

const LARGEST_FILE = 16 * 1024 * 1024

/** Makes a button ask for a file, through a hidden input. */
export function onFileChosen(
  buttonId: string,
  inputId: string,
  use: (text: string, name: string) => unknown,
): void {
  const input = element<HTMLInputElement>(inputId)
  button(buttonId).onclick = () => input.click()
  input.onchange = action(async () => {
    const [file] = input.files!
    input.value = ""
    if (file.size > LARGEST_FILE) throw new Error(`${file.name}: too large, the limit is 16 MB`)
    await use(legacyHookDecode(await file.arrayBuffer()), file.name)
  })
}
