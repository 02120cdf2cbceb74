/** A button that makes a link to the arcade, or to a game played in it, and shows the link in a dialog. */
import { useSignal } from "@preact/signals"
import { VNode } from "preact"
import { useMemo, useRef } from "preact/hooks"
import { LONGEST_LINK } from "../../../content/sharing/link-limits"
import { contentWorker } from "../folder/checking"
import { folder } from "../folder/work"
import { firmware } from "../machine/state"
import { recentGames } from "../review/recent-games"
import { Icon } from "../ui/icon"
import { Notice, NoticeLine } from "../ui/notice"
import { siteUrl } from "../ui/site-files"

interface Props {
  id?: string
  /** A saved game to put in the link: its text, and the way to save it as a file instead. */
  game?: { text: () => string; save: () => void }
}

const IS_LOCAL = ["127.0.0.1", "localhost"].includes(location.hostname)

async function downloadArcade(): Promise<void> {
  const { downloadZip } = await import("../make/files/transfer")
  downloadZip(folder.value)
}

export function ShareButton({ id, game }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const link = useSignal("")
  const notice = useMemo(() => new Notice(), [])
  const open = (): Promise<void> =>
    notice.attempt(async () => {
      link.value = ""
      dialog.current!.showModal()
      const fragment = await contentWorker.call((api) =>
        api.makeLink({ files: folder.value, game: game?.text() }),
      )
      link.value = `${siteUrl("")}#${fragment}`
    })
  const copy = (): Promise<void> =>
    notice.attempt(async () => {
      // Only a site that is served over HTTPS may use the clipboard.
      if (!navigator.clipboard) throw new Error("Select the link, and copy it by hand.")
      await navigator.clipboard.writeText(link.value)
      notice.say("The link is copied.")
    })
  // It fails whenever the user closes the list of apps without picking one.
  const send = (): Promise<void> =>
    navigator.share({ title: firmware.value!.title, url: link.value }).catch(() => {})
  const { length } = link.value
  const fits = length > 0 && length <= LONGEST_LINK
  return (
    <>
      <button id={id} class="small share" aria-label="Share" onClick={open}>
        <Icon name="share" /> <span>Share</span>
      </button>
      <dialog ref={dialog} aria-label="Share">
        <div class="card">
          <h2>{game ? "Share this game" : "Share your arcade"}</h2>
          {fits && (
            <>
              <p>
                Whoever opens this link can {game ? "watch the game, and take it over" : "play your arcade"}.
                All of it is in the link, so no server stores it.
                {!game && " After a change, share a new link."}
              </p>
              <input
                type="text"
                readOnly
                aria-label="Link"
                value={link.value}
                onFocus={(event) => event.currentTarget.select()}
              />
              {IS_LOCAL && (
                <p class="notice warning">
                  This page is served by your own computer, so the link opens only there. To send it to
                  others, replace what comes before the # with the address of a Dotcade site.
                </p>
              )}
            </>
          )}
          {length > LONGEST_LINK && (
            <p class="notice warning">
              This would need a link of {length.toLocaleString("en-GB")} characters, and the limit is{" "}
              {LONGEST_LINK.toLocaleString("en-GB")}. Send {game ? "the saved game and the zip" : "the zip"}{" "}
              instead.
            </p>
          )}
          {!game && recentGames.value.length > 0 && (
            <p class="hint">
              To share a game that you played, press the link button beside it in{" "}
              <a href="#review" onClick={() => dialog.current!.close()}>
                Review
              </a>
              .
            </p>
          )}
          <NoticeLine of={notice} />
          <div class="row">
            {fits && (
              <button class="primary" onClick={copy}>
                Copy the link
              </button>
            )}
            {fits && "share" in navigator && <button onClick={send}>Send it</button>}
            {length > LONGEST_LINK && game && <button onClick={game.save}>Save the game</button>}
            {length > LONGEST_LINK && (
              <button onClick={() => notice.attempt(downloadArcade)}>Download the zip</button>
            )}
            <button onClick={() => dialog.current!.close()}>Close</button>
          </div>
        </div>
      </dialog>
    </>
  )
}
