/** Plays a comparison's games out of sight, as a thread of the command does. */
import { expose } from "comlink"
import { checkFile, Forfeit, Pairing, Referee, Result, Settings, Side } from "../../comparison/referee"
import type { SourceFile } from "../../content/text-file"
import { startBot, startBrain } from "../../sandbox/start"

const IDLE = {
  name: "idle",
  path: "idle.ts",
  text: "export function target() {}\nexport function steer() {}",
}

/** The sandbox is fetched for a file that is known to be good, so that a failed fetch is never blamed on a user's. */
const sandboxIsReady = Promise.all([startBrain(IDLE), startBot(IDLE)]).catch(() => {
  throw new Error("Part of the page could not be fetched. Check that its server is running, and try again.")
})
let referee: Referee | undefined

const api = {
  /** A worker serves one comparison, so `settings` are the same each time. */
  async play(settings: Settings, pairing: Pairing): Promise<Result> {
    await sandboxIsReady
    return (referee ??= new Referee(settings)).play(pairing)
  },

  async check(side: Side, file: SourceFile): Promise<Forfeit | undefined> {
    await sandboxIsReady
    return checkFile(side, file)
  },
}

export type RefereeApi = typeof api
expose(api)
