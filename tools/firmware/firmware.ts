import { loadTempers } from "../content/tempers"
import { projectFiles, projectPath, readText } from "../support/files"
import { Catalogue } from "../content/choices"
import { compileProgram, Program, sourcesIn } from "./compiler"
import { catalogueOf, generatedSources, Recipe } from "./generated-sources"
import { checkSizes, staticSizes } from "./limits"
import { manifest } from "../content/manifest"

export interface Firmware extends Program, Recipe {
  catalogue: Catalogue
}

export function firmwareSources(recipe: Recipe): Record<string, string> {
  return { ...sourcesIn("src"), ...generatedSources(recipe) }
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

export async function compileFirmware(recipe: Recipe): Promise<Firmware> {
  const program = await compileProgram(inputsOf(recipe), manifest.entry, () => firmwareSources(recipe))
  checkSizes(staticSizes(program))
  return { ...program, ...recipe, catalogue: catalogueOf(recipe) }
}
