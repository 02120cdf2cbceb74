import { VNode } from "preact"
import { useEffect } from "preact/hooks"
import { ScreenId, ScreenKind } from "../../../src/screens/screen"
import { UnreadableWork } from "./folder/unreadable-work"
import { isReadOnly } from "./folder/work"
import { Cabinet } from "./machine/cabinet"
import { SaveReport } from "./machine/save-report"
import { firmware, isStarted, useLive } from "./machine/state"
import { place, Place, PLACES, setShowsOptions, showsOptions } from "./places"
import { PlayPlace } from "./play/play-place"
import { ReviewPlace } from "./review/review-place"
import { ShareButton } from "./share/share-button"
import { Icon } from "./ui/icon"
import { lazy } from "./ui/lazy"
import { DocLink } from "./ui/parts"

const CONTENTS: Record<Place, { label: string; Content: () => VNode }> = {
  play: { label: "Play", Content: PlayPlace },
  review: { label: "Review", Content: ReviewPlace },
  make: { label: "Make", Content: lazy(async () => (await import("./make/make-place")).MakePlace) },
  build: { label: "Build", Content: lazy(async () => (await import("./build/build-place")).BuildPlace) },
  course: { label: "Course", Content: lazy(async () => (await import("./course/course-place")).CoursePlace) },
}

/** A longer title is set in smaller letters, so that all of it fits beside the tabs. */
const LONGEST_LARGE_TITLE = 12

/** The arcade's title, which is Dotcade's own until the user gives it another. */
function Heading(): VNode {
  const title = firmware.value?.title ?? "Dotcade"
  useEffect(() => void (document.title = title), [title])
  const [, first, rest] = /^(Dot(?=cade$)|\S*)(.*)$/.exec(title)!
  return (
    <h1 data-long={title.length > LONGEST_LARGE_TITLE}>
      {first}
      <span>{rest}</span>
    </h1>
  )
}

export function App(): VNode {
  const isInGame = useLive(({ shown }) => shown?.kind === ScreenKind.Game)
  const isReplaying = useLive(({ isReplaying }) => isReplaying)
  // The service menu and versus are worked with the stick and the buttons, which a phone's options hide.
  const needsControls = useLive(
    ({ shown }) => shown?.kind === ScreenKind.Service || shown?.screen === ScreenId.Versus,
  )
  useEffect(() => void (needsControls && setShowsOptions(false)), [needsControls])
  const { label, Content } = CONTENTS[place.value]
  const isMachineAlone = place.value === "play" && !showsOptions.value
  return (
    <div
      class="app"
      data-place={place.value}
      data-alone={isMachineAlone}
      data-replay={isReplaying}
      data-game={isInGame}
    >
      <header>
        <Heading />
        <nav aria-label="Places">
          {PLACES.map((name) => (
            <a href={`#${name}`} aria-current={name === place.value && "page"}>
              <Icon name={name} />
              {CONTENTS[name].label}
            </a>
          ))}
        </nav>
        <div class="help">
          {isStarted.value && <ShareButton id="share" />}
          <DocLink page="workshop" part={place.value}>
            Help
          </DocLink>
          <DocLink page="manual">Manual</DocLink>
        </div>
      </header>
      <main>
        <Cabinet>
          {place.value === "play" && (
            <button
              id="options"
              class="small"
              aria-pressed={showsOptions.value}
              onClick={() => setShowsOptions(!showsOptions.value)}
            >
              Options
            </button>
          )}
          {place.value === "play" && isStarted.value && <ShareButton id="share-in-play" />}
        </Cabinet>
        <section class="place" key={place.value} aria-label={label}>
          {isStarted.value && isReadOnly.value && <SaveReport />}
          <UnreadableWork />
          {isStarted.value && <Content />}
        </section>
      </main>
    </div>
  )
}
