import { Catalogue } from "../play/catalogue"
import { Board } from "./board"
import { compileProgram, Program, sourcesIn } from "./compiler"
import { catalogueOf, generatedSources, Recipe } from "./generate"
import { manifest } from "./manifest"

export interface Firmware extends Program {
  board: Board
  catalogue: Catalogue
}

export function firmwareSources(recipe: Recipe): Record<string, string> {
  return { ...sourcesIn("src"), ...generatedSources(recipe) }
}

export async function compileFirmware(recipe: Recipe): Promise<Firmware> {
  const program = await compileProgram(firmwareSources(recipe), manifest.entry)
  return { ...program, board: recipe.board, catalogue: catalogueOf(recipe) }
}
