import { loadTempers } from "../content/tempers"
import { projectFiles, projectPath, readText } from "../support/files"
import { Catalogue } from "../content/choices"
import { compileProgram, Program, sourcesIn } from "./compiler"
import { catalogueOf, generatedSources, Recipe } from "./generated-sources"
import { checkSizes, staticSizes } from "./limits"
import { Target } from "./target"
import { manifest } from "../content/manifest"

export interface Firmware extends Program, Recipe {
  catalogue: Catalogue
  target: Target
}

export function firmwareSources(recipe: Recipe, target: Target = "simulator"): Record<string, string> {
  return { ...sourcesIn("src"), ...generatedSources(recipe, target) }
}

function inputsOf({ board, mazes, brains, tempers, level }: Recipe): unknown {
  const assets = projectFiles("assets", "")
    .filter((file) => file.includes("."))
    .map((file) => [file, readText(projectPath("assets", file))])
  const generators = ["support", "content", "firmware"].map((folder) => sourcesIn(`tools/${folder}`))
  return [
    sourcesIn("src"),
    generators,
    assets,
    board,
    mazes?.map(({ name, layout, flags }) => [name, layout.marks, flags]),
    brains?.map(({ name, source }) => [name, source]),
    loadTempers(tempers),
    level ?? 1,
  ]
}

export async function compileFirmware(recipe: Recipe, target: Target = "simulator"): Promise<Firmware> {
  const program = await compileProgram([target, inputsOf(recipe)], manifest.entry, () =>
    firmwareSources(recipe, target),
  )
  checkSizes(staticSizes(program))
  // A firmware may serve as the recipe for another, so the program comes last.
  return { ...recipe, ...program, catalogue: catalogueOf(recipe), target }
}
