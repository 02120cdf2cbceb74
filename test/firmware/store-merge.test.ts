import { expect, test } from "vitest"
import { Record } from "../../src/storage/record"
import { mergeRecord, payloadOfScores } from "../../tools/firmware/flash/store-merge"
import { scoresIn } from "../../tools/firmware/flash/store-reader"

const payloadOf = (table) =>
  payloadOfScores(
    [...table.matchAll(/(\w+) (\d+)/g)].map(([, initials, score]) => ({ initials, score: Number(score) })),
  )

test.each([
  ["keeps the other tab's score", "", "AAA 50", "TWO 90", "TWO 90, AAA 50"],
  ["signs a score in place", "AAA 50", "ONE 50", "TWO 90, AAA 50", "TWO 90, ONE 50"],
  ["keeps a signed score ahead of a later tie", "AAA 50", "ONE 50", "AAA 50, TWO 50", "ONE 50, TWO 50"],
  ["signs the right one of two ties", "AAA 50, AAA 50", "AAA 50, TWO 50", "AAA 50, AAA 50", "AAA 50, TWO 50"],
  ["leaves the other tab's initials", "AAA 50, AAA 50", "AAA 50, TWO 50", "ONE 50, AAA 50", "ONE 50, TWO 50"],
  ["keeps two equal scores", "", "AAA 50", "AAA 50", "AAA 50, AAA 50"],
  ["does not bring back what the other cleared", "OLD 70", "OLD 70, NEW 10", "", "NEW 10"],
  ["does not sign what the other cleared", "AAA 70", "ONE 70", "TWO 10", "TWO 10"],
  ["clears for both", "OLD 70", "", "TWO 90, OLD 70", ""],
])("a save %s", (_, before, after, shared, expected) => {
  const merged = mergeRecord(Record.Arcade, ...[before, after, shared].map(payloadOf))
  expect(scoresIn(merged)).toEqual(scoresIn(payloadOf(expected)))
})

test("a changed setting keeps the other tab's settings", () => {
  const merged = mergeRecord(Record.Settings, Buffer.of(0, 0), Buffer.of(0, 3), Buffer.of(4, 0))
  expect([...merged]).toEqual([4, 3])
})
