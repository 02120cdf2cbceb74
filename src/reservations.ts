/** What the heap must hold in one piece is claimed before the screens' many small things are made. */
import { MAX_JUNCTIONS } from "./platform/heap"
import { reserveRoutes } from "./engine/brains/routes"

reserveRoutes(MAX_JUNCTIONS)
