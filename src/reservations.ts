/** What the heap must hold in one piece is claimed before the screens' many small things are made. */
import { MOST_JUNCTIONS } from "./platform/heap"
import { reserveRoutes } from "./engine/brains/routes"

reserveRoutes(MOST_JUNCTIONS)
