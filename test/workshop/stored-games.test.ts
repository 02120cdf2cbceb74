import { expect, test } from "vitest"
import { parseStickFile } from "../../tools/content/stick-file"
import { gamesIn, withGame } from "../../tools/workshop/page/review/stored-games"

const game = (number, moves = "L12 U3") => ({
  number,
  isPractice: number === 6,
  file: parseStickFile(moves, ""),
})

test("the newest five games are kept, each as it last stood", () => {
  const stored = [game(1), game(3), game(2), game(4), game(6), game(5), game(3, "R9")].reduce(withGame, "")
  expect(gamesIn(stored)).toEqual([game(6), game(5), game(4), game(3, "R9"), game(2)])
})

test("a very long game is refused, and a damaged list is empty", () => {
  expect(withGame("", game(1, "L1 R1 ".repeat(9000)))).toBeUndefined()
  expect(["", "{", "7", '[{"text":"?"}]'].flatMap(gamesIn)).toEqual([])
})

test("a list that was stored by 0.3.0 opens", () => {
  expect(gamesIn('[{"number":6,"isPractice":true,"text":"L12 U3\\n"}]')).toEqual([game(6)])
})
