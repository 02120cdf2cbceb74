/** What the heap must hold in one piece is claimed before the screens' many small things are made. */
import { MAX_JUNCTIONS } from "./platform/heap"
import { reserveRoutes } from "./engine/brains/routes"
import { largestSnapshot } from "./generated/snapshot"

/** The snapshot that practice goes back to. */
export const checkpoint = Buffer.alloc(largestSnapshot(MAX_JUNCTIONS))

reserveRoutes(MAX_JUNCTIONS)
