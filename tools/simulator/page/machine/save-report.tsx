/** What is wrong with the files on disk, at the top of whichever place is open. */
import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { describeFault } from "../../../support/errors"
import { checkFolder, warnings } from "../folder/checking"
import { folder } from "../folder/work"
import { scrollToTop } from "../ui/parts"
import { liveBuild } from "./live-build"
import { useLive } from "./state"

export function SaveReport(): VNode | null {
  const problem = useLive(() => liveBuild.value?.problem)
  // If the server has stopped there are no warnings to find, and the line under the screen says that it has.
  useEffect(() => void checkFolder().catch(() => {}), [folder.value])
  useEffect(() => void (problem && scrollToTop()), [problem])
  const lines = [
    ...(problem ? [problem] : []),
    ...warnings.value.map((each) => `warning: ${describeFault(each)}`),
  ]
  if (!lines.length) return null
  return (
    <pre
      id="save-report"
      class={problem ? "notice failed" : "notice"}
      tabIndex={0}
      aria-label="About your files"
    >
      {lines.join("\n")}
    </pre>
  )
}
