/** Names the brains or bots that take part in a comparison. */
import { Submission, ZIP } from "./submissions"

/** A brain or a bot that takes part in a comparison. A built-in one has only a name. */
export interface Entrant extends Partial<Submission> {
  name: string
}

/**
 * Makes a name from a path. It is lower case and has no spaces, because a saved game must be able to hold it.
 * What cannot be played keeps its extension, so that it never takes the name of a brain beside it.
 */
function nameOf({ path, depth, failure }: Submission): string {
  const steps = path.split(/[\\/]/).filter(Boolean)
  const fileName = steps.pop() ?? ""
  const folders = steps.map((folder) => folder.replace(ZIP, ""))
  const stem = failure ? fileName : fileName.replace(/(?<=.)\.[^.]*$/, "")
  const parts = [...folders, stem].slice(-depth)
  const wordsOf = (part: string): string[] =>
    part
      .toLowerCase()
      .normalize()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["unnamed"]
  return parts.map((part) => wordsOf(part).join("-")).join("/")
}

/** Where files in different folders would get the same name, adds their folders' names until they differ. */
function lengthenClashingNames(files: Submission[]): void {
  const wholeName = (file: Submission): string => nameOf({ ...file, depth: Infinity })
  for (let isSettled = false; !isSettled;) {
    const names = files.map(nameOf)
    const clashing = files.filter(
      (file, index) =>
        names[index] !== wholeName(file) &&
        files.some((other, at) => names[at] === names[index] && wholeName(other) !== wholeName(file)),
    )
    for (const file of clashing) file.depth++
    isSettled = !clashing.length
  }
}

/**
 * Gives each file a unique name, which is never one of the names in `builtIn`. `resolve` may add the folders above
 * a path, to tell more files apart.
 */
export function entrantsOf(
  submissions: Submission[],
  builtIn: string[],
  resolve = (path: string) => path,
): Entrant[] {
  const files = submissions.map((submission) => ({ ...submission, path: resolve(submission.path) }))
  lengthenClashingNames(files)
  const taken = new Set<string>()
  return files.map((file, index) => {
    const stem = builtIn.includes(nameOf(file)) ? `my-${nameOf(file)}` : nameOf(file)
    let name = stem
    for (let copy = 2; taken.has(name); copy++) name = `${stem}-${copy}`
    taken.add(name)
    return { ...submissions[index], name }
  })
}
