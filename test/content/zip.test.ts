import { readFileSync } from "node:fs"
import { zipSync } from "fflate"
import { expect, test } from "vitest"
import { newFolder } from "../../tools/content/folder/template"
import { folderOfZip, zipOfFolder } from "../../tools/content/folder/zip"

const zipOf = (...paths) =>
  Buffer.from(zipSync(Object.fromEntries(paths.map((path) => [path, Buffer.from("{}")]))))

test("a folder comes back from its zip byte for byte", () => {
  const files = newFolder().set("sprites.png", readFileSync("examples/reef/sprites.png"))
  const asHex = (each) => [...each].map(([path, bytes]) => [path, Buffer.from(bytes).toString("hex")])
  expect(asHex(folderOfZip(zipOfFolder(files), "a.zip"))).toEqual(asHex(files))
})

test.each([
  [["gift/", "gift/dotcade.json", "gift/mazes/a.txt", "__MACOSX/gift/._dotcade.json", "gift/.DS_Store"]],
  [["gift\\dotcade.json", "gift\\mazes\\a.txt"]],
  [["./dotcade.json", "./mazes/a.txt"]],
  [["a/b/dotcade.json", "a/b/mazes/a.txt", "notes.txt", "a/b/out/sheet.svg"]],
  [["dotcade.json", "mazes/a.txt", "../palette.txt", "mazes/../../b.txt"]],
])("only the arcade's own files are taken from %j", (paths) => {
  expect([...folderOfZip(zipOf(...paths), "a.zip").keys()]).toEqual(["dotcade.json", "mazes/a.txt"])
})

const huge = Buffer.from(zipSync({ "palette.txt": new Uint8Array(9e6) }))

function claimingToBeSmall(zip) {
  const changed = Buffer.from(zip)
  changed.writeUInt32LE(10, 22)
  changed.writeUInt32LE(10, changed.lastIndexOf("PK\x01\x02") + 24)
  return changed
}

test.each([
  ["text", Buffer.from("hello"), /not a zip file/],
  ["an empty file", Buffer.alloc(0), /not a zip file/],
  ["half a zip", zipOf("dotcade.json").subarray(0, 60), /damaged/],
  ["a zip of something else", zipOf("essay.doc"), /has no dotcade.json/],
  ["two arcades", zipOf("a/dotcade.json", "b/dotcade.json"), /more than one arcade/],
  ["too many files", zipOf(...Array.from({ length: 201 }, (_, at) => `mazes/${at}.txt`)), /201 files/],
  ["a huge file", huge, /limit of 8 MB/],
  ["a huge file that claims to be small", claimingToBeSmall(huge), /limit of 8 MB/],
])("%s is refused", (_, zip, message) => {
  expect(() => folderOfZip(zip, "a.zip")).toThrow(message)
})
