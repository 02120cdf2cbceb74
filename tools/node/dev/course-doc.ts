/** This is `npm run course-doc`. It writes the assignments into docs/course.md. */
import { withAssignments } from "../../course/doc"
import { projectPath, readText, writeFile } from "../system/files"

const path = projectPath("docs/course.md")
writeFile(path, withAssignments(readText(path)))
