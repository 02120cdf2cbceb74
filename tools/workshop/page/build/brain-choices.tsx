/** Which of the user's brains go into the board's file. */
import { VNode } from "preact"
import { isRefused } from "../folder/board-refusals"
import { openFile } from "../folder/open-file"
import { Checkbox, DocLink } from "../ui/parts"
import { leftOutBrains, withBrains } from "./choices"

function include(path: string, isIncluded: boolean): void {
  const others = leftOutBrains.value.filter((each) => each !== path)
  leftOutBrains.value = isIncluded ? others : [...others, path]
}

export function BrainChoices({ paths }: { paths: string[] }): VNode {
  const isLeftOut = (path: string): boolean => leftOutBrains.value.includes(path)
  const showsEach = withBrains.value && (paths.length > 1 || paths.some(isLeftOut))
  return (
    <div class="row">
      <Checkbox id="with-brains" state={withBrains}>
        Include my brains:{!showsEach && ` ${paths.join(", ")}`}
      </Checkbox>
      {showsEach &&
        paths.map((path) => (
          <label class="check">
            <input
              type="checkbox"
              checked={!isLeftOut(path)}
              onChange={(event) => include(path, event.currentTarget.checked)}
            />
            {path}
          </label>
        ))}
      <DocLink page="brains" part="on-a-board">
        What a board can run
      </DocLink>
    </div>
  )
}

/** Offers a way on for each of these brains that a board has refused. */
export function RefusedBrains({ paths }: { paths: string[] }): VNode {
  return (
    <>
      {paths.filter(isRefused).map((path) => (
        <div class="row refused-brain">
          <span>A board cannot run {path}.</span>
          <button class="small" onClick={() => include(path, false)}>
            Leave it out
          </button>
          <button class="small" onClick={() => openFile(path)}>
            Show me the lines
          </button>
        </div>
      ))}
    </>
  )
}
