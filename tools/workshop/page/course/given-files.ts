/** The files and folders that a teacher drops on the page or chooses, in the form that a class is read from. */
import { Given, inOrder, Item, itemsAt } from "../../../comparison/submissions"

function contentOf(file: File): Awaited<ReturnType<Required<Item>["file"]>> {
  return { size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) }
}

/** A browser lists a folder a hundred entries at a time. */
async function itemsIn(folder: FileSystemDirectoryEntry): Promise<Item[]> {
  const reader = folder.createReader()
  const items: Item[] = []
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail))
    if (!entries.length) return items
    items.push(...entries.map(itemOf))
  }
}

function itemOf(entry: FileSystemEntry): Item {
  const { name } = entry
  if (entry.isDirectory) return { name, list: () => itemsIn(entry as FileSystemDirectoryEntry) }
  const file = (): Promise<File> =>
    new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail))
  return { name, file: () => file().then(contentOf) }
}

function given(items: Item[]): Given[] {
  return items.map((item) => ({ path: item.name, item })).sort((a, b) => inOrder(a.path, b.path))
}

export function chosenFiles(files: File[]): Given[] {
  return given(
    itemsAt(files.map((file) => [file.webkitRelativePath || file.name, async () => contentOf(file)])),
  )
}

/** This must be called during the drop event, after which the browser empties the list. */
export function droppedFiles({ items }: DataTransfer): Given[] {
  return given(
    [...items].flatMap((dropped) => {
      const [entry, file] = [dropped.webkitGetAsEntry(), dropped.getAsFile()]
      if (entry?.isDirectory) return itemOf(entry)
      return file ? { name: file.name, file: async () => contentOf(file) } : []
    }),
  )
}
