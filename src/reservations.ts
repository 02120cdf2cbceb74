/** What the heap must hold in one piece is claimed before the screens' many small things are made. */
import "./platform/heap"
import { reserveRoutes } from "./engine/brains/routes"
import { MOST_JUNCTIONS } from "./generated/mazes"

reserveRoutes(MOST_JUNCTIONS)
