/** Allocates the large tables first, before the screens' many small objects can fragment the heap. */
import { MAX_JUNCTIONS } from "./platform/heap"
import { reserveRoutes } from "./engine/brains/routes"
import { largestSnapshot } from "./generated/snapshot"

/** The snapshot that practice rewinds from. */
export const checkpoint = Buffer.alloc(largestSnapshot(MAX_JUNCTIONS))

reserveRoutes(MAX_JUNCTIONS)
