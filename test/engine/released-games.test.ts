/**
 * Games that earlier releases saved. These fixtures must never be regenerated, because every release must
 * play them as they are.
 */
import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { outcomeOf, RELEASED } from "../support/released-games"

const TRACES = JSON.parse(readFileSync(`${RELEASED}/traces.json`, "utf8"))

test.each(Object.keys(TRACES))("the saved game %s plays frame for frame", (name) => {
  expect(outcomeOf(name)).toEqual(TRACES[name])
})
