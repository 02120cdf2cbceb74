import { expect, test } from "vitest"
import { PAYLOAD_BYTES } from "../../src/storage/record"
import { ScoreTable } from "../../src/storage/score-table"
import { mergePayloads } from "../../tools/firmware/flash/store-merge"
import { scoresIn } from "../../tools/firmware/flash/store-reader"

function payloads(entries, settings = []) {
  const table = new ScoreTable()
  for (const [initials, score] of entries) {
    const rank = table.insert(score)
    ;[...initials].forEach((letter, index) => table.setInitial(rank, index, letter.charCodeAt(0)))
  }
  return [Buffer.concat([Buffer.from(settings)], PAYLOAD_BYTES), table.payload, Buffer.alloc(PAYLOAD_BYTES)]
}

test.each([
  ["keeps the other tab's score", [], [["AAA", 50]], [["TWO", 90]], ["TWO 90", "AAA 50"]],
  [
    "signs a score in place",
    [["AAA", 50]],
    [["ONE", 50]],
    [
      ["AAA", 50],
      ["TWO", 90],
    ],
    ["TWO 90", "ONE 50"],
  ],
  ["keeps two equal scores", [], [["AAA", 50]], [["AAA", 50]], ["AAA 50", "AAA 50"]],
  [
    "does not bring back what the other cleared",
    [["OLD", 70]],
    [
      ["OLD", 70],
      ["NEW", 10],
    ],
    [],
    ["NEW 10"],
  ],
  [
    "clears for both",
    [["OLD", 70]],
    [],
    [
      ["OLD", 70],
      ["TWO", 90],
    ],
    [],
  ],
])("a save %s", (_, before, after, shared, expected) => {
  const merged = mergePayloads(payloads(before), payloads(after), payloads(shared))
  expect(scoresIn(merged[1]).map(({ initials, score }) => `${initials} ${score}`)).toEqual(expected)
})

test("a changed setting keeps the other tab's settings and scores", () => {
  const merged = mergePayloads(payloads([], [0, 0]), payloads([], [0, 3]), payloads([["TWO", 90]], [4, 0]))
  expect(merged).toEqual(payloads([["TWO", 90]], [4, 3]))
})
