/** A thread that plays a comparison's games. */
import "../../support/device-globals"
import { parentPort, workerData } from "node:worker_threads"
import type { Pairing, Settings } from "../../comparison/referee"

// The engine needs the globals above, and a bundler may run a shared chunk before them.
const { Referee } = await import("../../comparison/referee")

const referee = new Referee(workerData as Settings)
parentPort!.on("message", async (pairing: Pairing) => parentPort!.postMessage(await referee.play(pairing)))
