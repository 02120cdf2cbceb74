import { ComponentChildren, VNode } from "preact"
import { describeRepair, Fault } from "../../../support/errors"
import { faults, warnings } from "../folder/checking"
import { explainPlainly } from "../folder/fault-words"

const MAX_SHOWN = 6

/** The faults and warnings that `isOwn` picks, beside the editor that can mend them. */
export function FaultList({
  isOwn,
  describe = explainPlainly,
  showRepair = (repair) => <pre>{describeRepair(repair)}</pre>,
}: {
  isOwn: (fault: Fault) => boolean
  describe?: (fault: Fault) => ComponentChildren
  showRepair?: (repair: Required<Fault>["repair"]) => VNode
}): VNode {
  const all = [...faults.value, ...warnings.value].filter(isOwn)
  return (
    <ul class="faults" aria-live="polite">
      {all.slice(0, MAX_SHOWN).map((fault) => (
        <li class={faults.value.includes(fault) ? "notice failed" : "notice warning"}>
          {describe(fault)}
          {fault.repair && showRepair(fault.repair)}
        </li>
      ))}
      {all.length > MAX_SHOWN && <li class="hint">And {all.length - MAX_SHOWN} more.</li>}
    </ul>
  )
}

export function inFiles(...paths: string[]): (fault: Fault) => boolean {
  return ({ file }) => paths.includes(file)
}
