import { writeFile } from "../files"
import { generateMaze } from "../maze/generate"
import { mazeFromFile } from "../maze/library"
import { tilesMarked } from "../maze/parse"
import { mazePng } from "../maze/picture"
import { refuseToOverwrite } from "./output"

export function generate({ seed }: { seed: number }): void {
  process.stdout.write(generateMaze(seed))
}

export function check(path: string, { png }: { png?: string }): void {
  const maze = mazeFromFile(path)
  const energizers = tilesMarked(maze.layout, "o").length
  if (png) {
    refuseToOverwrite(png, path)
    writeFile(png, mazePng(maze))
  }
  console.log(
    `The maze is good: ${maze.foodCount - energizers} dots, ${energizers} energizers, ${maze.graph.junctions} junctions.`,
  )
}
