import "./course.css"
import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { SIDE_NAMES } from "../../../course/grading"
import { goTo, section } from "../places"
import { DocLink, scrollToTop } from "../ui/parts"
import { ANSWERS } from "./answers"
import { AssignmentView, describeGoal, hidesTask } from "./assignment-view"
import { ClassView } from "./class-view"

const SECTIONS = [
  ["all", "All assignments"],
  ...ANSWERS.map(({ assignment: { number, title } }) => [String(number), `${number}. ${title}`]),
  ["class", "Grade a class"],
]

/** Coming back to the course opens what was last in use. */
let openName = "all"

function Overview(): VNode {
  return (
    <>
      <div class="overview">
        <h2>A short course in search and game AI</h2>
        <p class="hint">
          Program the ghosts, and then Pac-Man. Each assignment is one short file, with a built-in rival to
          beat. You need a little JavaScript or TypeScript, and your answers are kept in this browser.{" "}
          <DocLink page="course">About the course</DocLink>
        </p>
      </div>
      <div class="steps">
        {ANSWERS.map(({ assignment, isBegun, hasPassed }) => (
          <a href={`#course/${assignment.number}`}>
            <b>{`${assignment.number}. ${assignment.title}`}</b>
            Write a {SIDE_NAMES[assignment.side]}. {describeGoal(assignment)}{" "}
            {isBegun && <i>{hasPassed ? "You have beaten the rival." : "You have begun this."}</i>}
          </a>
        ))}
        <a href="#course/class">
          <b>Grade a class</b>
          For teachers: drop in the class's zip, and get the ranking and the grades.
        </a>
      </div>
    </>
  )
}

export function CoursePlace(): VNode {
  if (SECTIONS.some(([name]) => name === section.value)) openName = section.value
  // The address then names the section, so that Back and a reload return to it.
  useEffect(
    () => void (section.value !== openName && location.replace(`#course/${openName}`)),
    [section.value],
  )
  useEffect(scrollToTop, [openName])
  if (openName === "all") return <Overview />
  const answer = ANSWERS.find(({ assignment }) => String(assignment.number) === openName)
  return (
    <>
      <div class="row">
        <select
          id="course-section"
          aria-label="Assignment"
          value={openName}
          onChange={(event) => goTo(`course/${event.currentTarget.value}`)}
        >
          {SECTIONS.map(([name, label]) => (
            <option value={name}>{label}</option>
          ))}
        </select>
        {answer && (
          <button id="hide-task" onClick={() => (hidesTask.value = !hidesTask.value)}>
            {hidesTask.value ? "Show the text" : "Hide the text"}
          </button>
        )}
      </div>
      {answer ? <AssignmentView key={openName} answer={answer} /> : <ClassView />}
    </>
  )
}
