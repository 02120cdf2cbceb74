import { VNode } from "preact"
import { subfolderOf } from "../../../content/folder/files"
import type { Fault } from "../../../support/errors"
import { subjectOf } from "../folder/fault-words"
import { openFile } from "../folder/open-file"
import { isReadOnly } from "../folder/work"
import { deleteFile } from "./own-files"
import { filesIn } from "./settings"

const MAX_SHOWN = 3

function FaultyFile({ fault, effect }: { fault: Fault; effect: string }): VNode {
  const path = fault.file
  const subfolder = subfolderOf(path)
  const file = subfolder && filesIn(subfolder).find((each) => each.path === path)
  return (
    <div class="notice failed row faulty-file">
      <span>
        <b>{subjectOf(fault)}</b> has a fault, so {effect}.
      </span>
      <button class="small" onClick={() => openFile(path, fault.field)}>
        Open it
      </button>
      {file && !isReadOnly.value && (
        <button class="small" onClick={() => deleteFile(subfolder, file)}>
          Delete it
        </button>
      )}
    </div>
  )
}

/** Names the things that have these faults, each with a way out. `effect` says what they hold up. */
export function FaultyFiles({ faults, effect }: { faults: Fault[]; effect: string }): VNode {
  const firsts = faults.filter(
    (fault) => faults.find((each) => subjectOf(each) === subjectOf(fault)) === fault,
  )
  return (
    <>
      {firsts.slice(0, MAX_SHOWN).map((fault) => (
        <FaultyFile key={subjectOf(fault)} fault={fault} effect={effect} />
      ))}
    </>
  )
}
