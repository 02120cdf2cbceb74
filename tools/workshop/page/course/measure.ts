import type { Running } from "../../../comparison/contest"
import type { SeedChoice } from "../../../comparison/seeds"
import { causeOf } from "../../../comparison/tables"
import type { TextFile } from "../../../content/text-file"
import { gradeAll, inCourseWords, Terms, verdictOn } from "../../../course/grading"

/** Grades one answer. If it fails, this throws at once, with the fault for an editor to mark. */
export async function measure(
  terms: Terms,
  { path, text }: TextFile,
  seeds: SeedChoice,
  running: Running,
): Promise<{ verdict: string; beatsRival: boolean }> {
  const { grades, toBeat } = await gradeAll(terms, [{ path, text, depth: 1 }], seeds, {
    ...running,
    onFailure(given) {
      const failure = inCourseWords(given)
      throw Object.assign(new Error(causeOf(failure)), { faults: [failure.fault] })
    },
  })
  return { verdict: verdictOn(terms, grades[0], toBeat), beatsRival: grades[0].beatsRival }
}
