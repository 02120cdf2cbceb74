import { signal } from "@preact/signals"
import { VNode } from "preact"
import { useEffect, useRef } from "preact/hooks"

/** What a group of controls has just done, or why it failed. Each group has its own, and shows it beside itself. */
export class Notice {
  readonly latest = signal({ text: "", hasFailed: false })

  say(text: string): void {
    this.latest.value = { text, hasFailed: false }
  }

  fail(text: string): void {
    this.latest.value = { text, hasFailed: true }
  }

  /** Clears the notice, and shows any error that `act` throws. */
  async attempt(act: () => unknown): Promise<void> {
    this.say("")
    try {
      await act()
    } catch (error) {
      this.fail((error as Error).message)
    }
  }
}

export function NoticeLine({ of, id }: { of: Notice; id?: string }): VNode {
  const { text, hasFailed } = of.latest.value
  const line = useRef<HTMLParagraphElement>(null)
  const textAtFirst = useRef(text)
  useEffect(() => {
    if (text && text !== textAtFirst.current) line.current!.scrollIntoView({ block: "nearest" })
  }, [text])
  return (
    <p ref={line} id={id} class={hasFailed ? "notice failed" : "notice"} role="alert">
      {text}
    </p>
  )
}
