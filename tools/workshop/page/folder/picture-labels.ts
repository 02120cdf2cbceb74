/** What the page calls each picture. The files have shorter names for them. */
import { BUILT_IN_GHOST_NAMES } from "../../../content/art/names"

const LABELS: Record<string, string> = {
  "hero-shut": "Mouth shut",
  "hero-ajar": "Half open",
  "hero-wide": "Wide open",
  "ghost-1": "Body 1",
  "ghost-2": "Body 2",
  scared: "Frightened face",
}

/** Any other name is spelled out, as in "Eyes up" or "Fruit 3". */
export function labelOfPicture(name: string, ghostNames = BUILT_IN_GHOST_NAMES): string {
  const [owner, pose] = name.split("-")
  const ghost = BUILT_IN_GHOST_NAMES.findIndex((each) => each.toLowerCase() === owner)
  if (ghost >= 0) return `${ghostNames[ghost]} ${pose}`
  return LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replace("-", " ")
}
