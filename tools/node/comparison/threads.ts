import { once } from "node:events"
import type { RefereeThread } from "../../comparison/contest"
import type { Result, Settings } from "../../comparison/referee"
import { startThread } from "../package/parts"

export function startReferee(settings: Settings): RefereeThread {
  const worker = startThread("referee", settings)
  return {
    async play(pairing) {
      worker.postMessage(pairing)
      return (await once(worker, "message"))[0] as Result
    },
    stop: () => worker.terminate(),
  }
}
