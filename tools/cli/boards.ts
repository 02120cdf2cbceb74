import { builtInBoards, chipOf } from "../content/board"

export function boards(): void {
  for (const board of builtInBoards()) {
    console.log(
      `${board.name.padEnd(16)}${chipOf(board).name.padEnd(10)}${board.panel.size}  ${board.description}`,
    )
  }
}
