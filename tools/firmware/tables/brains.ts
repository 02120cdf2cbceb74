/** The user's own brains, and the module that adds them to the engine's list. */
import { OwnBrain } from "../../content/brains/library"
import { VERBATIM_MARK } from "../lowering/tree"

const IMPORTS = `import { BRAINS } from "../engine/brains/catalogue"
import { aimingBrain, turningBrain } from "../engine/brains/own/adapter"
import { reportFault } from "../screens/play/brain-faults"
`

function additionOf({ name, exports }: OwnBrain, index: number): string {
  const [own, label] = [`brain${index}`, JSON.stringify(name)]
  const brain = exports.target
    ? `aimingBrain(${label}, ${own}, ${exports.searches ?? false}, reportFault)`
    : `turningBrain(${label}, ${own}, reportFault)`
  return `import { ${exports.target ? "target" : "turn"} as ${own} } from "./brain-${index}"\nBRAINS.push(${brain})\n`
}

/** By path. */
export function brainSources(brains: OwnBrain[]): Record<string, string> {
  return {
    "src/generated/brains.ts": brains.length ? IMPORTS + brains.map(additionOf).join("") : "export {}\n",
    ...Object.fromEntries(
      brains.map(({ source }, index) => [`src/generated/brain-${index}.ts`, VERBATIM_MARK + source]),
    ),
  }
}
