/** What the page calls each picture. The files have shorter names for them. */

const LABELS: Record<string, string> = {
  "hero-shut": "Mouth shut",
  "hero-ajar": "Half open",
  "hero-wide": "Wide open",
  "ghost-1": "Body 1",
  "ghost-2": "Body 2",
  scared: "Frightened face",
}

/** Any other name is spelled out, as in "Eyes up" or "Fruit 3". */
export function labelOfPicture(name: string): string {
  return LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replace("-", " ")
}
