/** Shared links: what they hold, how long they are, and what a damaged one says. */
import { toBase64url } from "@exodus/bytes/base64.js"
import { deflateSync } from "fflate"
import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { checksumOf } from "../../tools/content/checksums"
import { textIn } from "../../tools/content/folder/files"
import { readArcade } from "../../tools/content/folder/read"
import { newFolder } from "../../tools/content/folder/template"
import dictionary from "../../tools/content/sharing/dictionary-1.json"
import { fragmentOf, readFragment } from "../../tools/content/sharing/link"
import { LONGEST_LINK } from "../../tools/content/sharing/link-limits"
import { openFolder } from "../../tools/node/system/open-folder"
import { withField } from "../../tools/support/json-fields"

const ADDRESS = "https://someone.example.org/my-own-arcade/#"

function usedFiles(files) {
  const { used, faults } = readArcade(files)
  expect(faults).toEqual([])
  return new Map([...files].filter(([path]) => used.has(path)))
}

const example = async (name) => usedFiles((await openFolder(`examples/${name}`)).files)
const bytesOf = (files) => [...files].map(([path, content]) => [path, Buffer.from(content).toString("hex")])

function linkHolding(json) {
  const text = toBase64url(deflateSync(Buffer.from(json)))
  return `share/1/${text}/${checksumOf(text)}`
}

test.each(["reef", "starship"])("the example %s fits in a link, and comes back whole", async (name) => {
  const files = await example(name)
  const fragment = fragmentOf({ files, game: "level 1\nL5\n" })
  expect((ADDRESS + fragment).length).toBeLessThan(LONGEST_LINK)
  expect(bytesOf(readFragment(fragment).files)).toEqual(bytesOf(files))
  expect(readFragment(fragment).game).toBe("level 1\nL5\n")
})

test("a title, a palette, three heroes, a maze and a tune take under 2,000 characters, among the built-in files", async () => {
  const [files, starship] = [newFolder(), await example("starship")]
  files.set("dotcade.json", withField(textIn(files, "dotcade.json"), ["title"], "Star Runner"))
  let colours = 0
  const recolour = () => checksumOf(colours++).slice(0, 6)
  files.set("palette.txt", textIn(files, "palette.txt").replace(/\b(?!0{6})[\da-f]{6}\b/gi, recolour))
  const heroes = /^hero-shut .*\n(\S.*\n)+/m
  files.set(
    "sprites.txt",
    textIn(files, "sprites.txt").replace(heroes, heroes.exec(starship.get("sprites.txt"))[0]),
  )
  files.set("mazes/orbit.txt", starship.get("mazes/orbit.txt"))
  files.set(
    "tunes.txt",
    textIn(files, "tunes.txt").replace(/^start:.*/m, /^start:.*/m.exec(starship.get("tunes.txt"))[0]),
  )
  expect(colours).toBeGreaterThan(10)
  expect((ADDRESS + fragmentOf({ files: usedFiles(files) })).length).toBeLessThan(2000)
})

test("a link of format 1 opens as it did when it was made", () => {
  const { fragment, files, game } = JSON.parse(readFileSync("test/fixtures/released/link-1.json", "utf8"))
  const shared = readFragment(fragment)
  expect(Object.fromEntries(bytesOf(shared.files).map(([path, hex]) => [path, checksumOf(hex)]))).toEqual(
    files,
  )
  expect(checksumOf(shared.game)).toBe(game)
  expect(readArcade(shared.files).faults).toEqual([])
  expect(checksumOf(dictionary)).toBe("aa5c3243")
})

test("a link that is cut anywhere says so, and one with a character changed or lost is refused", async () => {
  const fragment = fragmentOf({ files: await example("starship") })
  for (let length = "share/".length; length < fragment.length; length++)
    expect(() => readFragment(fragment.slice(0, length))).toThrow("cut short")
  for (let at = "share/1/".length; at < fragment.length - 9; at += 37)
    for (const instead of ["", fragment[at] === "A" ? "B" : "A"])
      expect(() => readFragment(fragment.slice(0, at) + instead + fragment.slice(at + 1))).toThrow(
        "missing or has been changed",
      )
})

test.each([".", ").", "%3E", "%20"])("a link still opens with %s stuck to its end", async (ending) => {
  const files = await example("starship")
  expect(readFragment(fragmentOf({ files }) + ending).files).toEqual(files)
})

test.each([
  ["share/2/anything", "A newer Dotcade"],
  [`share/1/${"A".repeat(LONGEST_LINK)}/00000000`, "limit of 8,000 characters"],
  [linkHolding("[]"), "does not hold an arcade"],
  [linkHolding('{"files":[["notes.txt",""]]}'), "nor any other file of an arcade"],
  [linkHolding('{"files":[["dotcade.json","{}"],["../x","y"]]}'), "no part of an arcade"],
  [
    linkHolding(JSON.stringify({ files: Array.from({ length: 201 }, (_, n) => [`mazes/${n}.txt`, ""]) })),
    "the limit is 200",
  ],
])("a link has a zip's limits: %#", (fragment, message) => {
  expect(() => readFragment(fragment)).toThrow(message)
})
