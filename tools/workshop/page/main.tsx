/** The workshop's page: a running machine, and beside it the place that the user has opened. */
import "./styles/base.css"
import "./styles/layout.css"
import "./styles/cabinet.css"
import "./styles/full-screen.css"
import "./styles/play.css"
import "./styles/review.css"
import { render } from "preact"
import { App } from "./app"
import { startMachine } from "./machine/start"
import { machineNotice } from "./machine/state"
import { UpdateBar } from "./offline"
import { VisitBar } from "./share/visit-bar"

render(
  <>
    <VisitBar />
    <UpdateBar />
    <App />
  </>,
  document.body,
)
addEventListener("error", (event) => machineNotice.fail(event.message))
void machineNotice.attempt(startMachine)
