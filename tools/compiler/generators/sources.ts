/** The modules in src/generated: a board's constants, the names that the code uses, and the tables. */
import { hasSquareLayout } from "../../content/boards/panel"
import { contentTables } from "../../firmware/linker/content"
import { placeholdersFor, Tables } from "../../firmware/linker/image"
import { prerenderedTables } from "../../firmware/linker/pre-rendered"
import { brainNamesOf, contentOf, Recipe } from "../../firmware/recipe"
import { artSource } from "./art"
import { boardSource } from "./board"
import { brainSources } from "./brains"
import { gameSource } from "./game"
import { constants } from "./literals"
import { patternsSource } from "./patterns"
import { scenesSource } from "./scenes"
import { snapshotSource } from "./snapshot"
import { straightMovesSource } from "./straight-moves"
import { tunesSource } from "./tunes"
import { hasVersus, Target, targetSource } from "../../firmware/target"

/** By path. */
type Sources = Record<string, string>

/** The stock tools deploy too small an image for the pre-rendered pictures, or the lanes that they run in. */
function tablesOf(recipe: Recipe, target: Target): Record<string, Tables> {
  const [content, isFull] = [contentOf(recipe), target !== "stock tools"]
  return {
    ...contentTables(content, { square: hasSquareLayout(recipe.board.panel), hasLanes: isFull }),
    prerendered: prerenderedTables(content.artwork, isFull ? Infinity : 0),
  }
}

function sourcesWith(recipe: Recipe, target: Target, literalsFor: (tables: Tables) => Tables): Sources {
  const modules: Record<string, string> = {
    art: artSource(),
    board: boardSource(recipe.board, target === "stock tools"),
    game: gameSource(brainNamesOf(recipe), hasVersus(recipe, target)),
    prerendered: straightMovesSource() + constants({ HAS_PRERENDERED_TILES: target !== "stock tools" }),
    scenes: scenesSource(),
    target: targetSource(recipe, target),
    tunes: tunesSource(),
  }
  for (const [name, tables] of Object.entries(tablesOf(recipe, target)))
    modules[name] = (modules[name] ?? "") + constants(literalsFor(tables))
  return {
    ...Object.fromEntries(Object.entries(modules).map(([name, text]) => [`src/generated/${name}.ts`, text])),
    ...brainSources(recipe.brains ?? []),
  }
}

/** With a placeholder for each table, so that they are the same whatever the content is. */
export function unlinkedSources(recipe: Recipe, target: Target): Sources {
  return sourcesWith(recipe, target, placeholdersFor)
}

/** The rest, which takes playing the game to work out. The stock tools' image has no room for the patterns. */
export function playedSources(target: Target): Sources {
  return {
    "src/generated/patterns.ts": patternsSource(target !== "stock tools"),
    "src/generated/snapshot.ts": snapshotSource(),
  }
}

/** With the tables written out, for the stock tools and for any other program that is not linked. */
export function generatedSources(recipe: Recipe, target: Target): Sources {
  return { ...sourcesWith(recipe, target, (tables) => tables), ...playedSources(target) }
}
