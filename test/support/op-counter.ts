/**
 * Counts the ops that DeviceScript's WASM VM runs, except for small constants. The VM calls each op's handler
 * through WebAssembly's function table, so we replace every entry that has a handler's type with one that
 * counts.
 */
import { vi } from "vitest"

const I32 = 0x7f
/** A statement's handler takes the frame and the context. An expression's also takes a place for its result. */
const HANDLER_PARAMETERS = [2, 3]

/**
 * Only a WebAssembly function can go in a table, so this wraps a JavaScript function in a module that
 * re-exports it.
 */
function reexporter(parameters) {
  const types = [1, 0x60, parameters, ...Array(parameters).fill(I32), 0]
  const [name, functionZero] = [
    [1, 0x66],
    [0, 0],
  ]
  const sections = [
    [1, types],
    [2, [1, ...name, ...name, ...functionZero]],
    [7, [1, ...name, ...functionZero]],
  ]
  const body = sections.flatMap(([id, bytes]) => [id, bytes.length, ...bytes])
  const module = new WebAssembly.Module(Uint8Array.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...body]))
  return (f) => new WebAssembly.Instance(module, { f: { f } }).exports.f
}

/** Returns what `start` returns, and a counter for the VM that it starts. */
export async function withOpCounter(start) {
  const instantiate = vi.spyOn(WebAssembly, "instantiate")
  const started = await start()
  const { instance } = await instantiate.mock.results.at(-1).value
  instantiate.mockRestore()
  const table = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Table)
  const counter = { ops: 0 }
  for (const parameters of HANDLER_PARAMETERS) {
    const reexport = reexporter(parameters)
    for (let index = 1; index < table.length; index++) {
      const handler = table.get(index)
      try {
        reexport(handler)
      } catch (error) {
        if (error instanceof WebAssembly.LinkError) continue
        throw error
      }
      table.set(
        index,
        reexport((a, b, c) => (counter.ops++, handler(a, b, c))),
      )
    }
  }
  return [started, counter]
}
