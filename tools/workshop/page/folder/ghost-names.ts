/** What this arcade calls its ghosts. It is read without the settings' schema, whose library Play would have to wait for. */
import { computed } from "@preact/signals"
import { BUILT_IN_GHOST_NAMES } from "../../../content/art/names"
import { SETTINGS_FILE } from "../../../content/folder/files"
import { fieldOf } from "../../../support/json-fields"
import { textOf } from "./work"

const settings = computed(() => textOf(SETTINGS_FILE))

export const ghostNames = computed(() =>
  BUILT_IN_GHOST_NAMES.map((builtIn) => {
    const typed = fieldOf(settings.value, ["names", builtIn.toLowerCase()])
    return (typeof typed === "string" && typed.trim()) || builtIn
  }),
)
