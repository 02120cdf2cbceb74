/** The worker for a folder with brains, or with a board file of its own. It compiles the firmware here in the browser. */
import { expose } from "comlink"
import compiler from "devicescript-compiler"
import vm from "devicescript-vm"
import { manifest } from "../../content/manifest"
import { unlinkedSources } from "../../compiler/generators/sources"
import { lower } from "../../compiler/lowering/lower"
import type { Program } from "../../firmware/program"
import { runCompiler } from "../../compiler/run-compiler"
import type { Recipe } from "../../firmware/recipe"
import { BoardCheck, checkForBoard } from "../../build-checks/brain-check"
import { verifyProgram } from "../../machine/vm"
import { recentResults } from "../../support/remember"
import { startBrain } from "../../sandbox/start"
import { Fault, FileError } from "../../support/errors"
import type { SourceFile } from "../../content/text-file"
import { checkedArcade } from "../../content/folder/read"
import type { Folder } from "../../content/folder/files"
import { fetchJson } from "../page/ui/site-files"
import { BUILD_FILES, BuildTarget, UnlinkedSources } from "../../site-format/build-layout"
import { arcadeToBuild, ImageRequest, MadeImage, makeImage } from "./make-image"

/** A new look or maze needs no new compile, and nor does an update after a first install. */
const recentImages = recentResults<Promise<Program>>(4)

async function compile(source: string): Promise<Program> {
  const program = runCompiler(compiler, source)
  await verifyProgram(vm, program.bytecode)
  return program
}

/** What `compile` throws if a board cannot run some of the brains. Comlink would drop an Error's own fields. */
export interface Refusal {
  message: string
  boardFaults: Fault[]
}

/** Checks every brain, so that the first to be refused does not hide the others. */
async function checkBrains(files: SourceFile[], recipe: Recipe): Promise<BoardCheck[]> {
  const [checks, errors] = [[] as BoardCheck[], [] as FileError[]]
  for (const file of files) {
    try {
      checks.push(checkForBoard(await startBrain(file), recipe))
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      errors.push(error)
    }
  }
  if (!errors.length) return checks
  const message = errors.map((error) => error.message).join("\n")
  return Promise.reject({ message, boardFaults: errors.flatMap(({ faults }) => faults) } satisfies Refusal)
}

const api = {
  /** Returns the brain's warnings. It does not compile, so it cannot tell whether there is room for the brain. */
  async checkBrain(files: Folder, path: string): Promise<string[]> {
    const arcade = checkedArcade(files)
    const wanted = arcade.brainFiles.filter((file) => file.path === path)
    return (await checkBrains(wanted, arcade)).flatMap(({ warnings }) => warnings)
  },

  async compile(request: ImageRequest): Promise<MadeImage> {
    const { written, played } = await fetchJson<UnlinkedSources>(BUILD_FILES.sources)
    const unlinkedFor = ({ board, brains }: Recipe, target: BuildTarget): Promise<Program> => {
      const generated = unlinkedSources({ board, brains }, target)
      return recentImages(JSON.stringify(generated), async () =>
        compile(lower({ ...written, ...generated, ...played[target] }, manifest.entry)),
      )
    }
    const arcade = arcadeToBuild(request)
    const checks = await checkBrains(arcade.brainFiles, arcade)
    const { bytes, warnings } = await makeImage(
      { ...arcade, brains: checks.map(({ brain }) => brain) },
      request,
      unlinkedFor,
    )
    return { bytes, warnings: [...checks.flatMap((check) => check.warnings), ...warnings] }
  },
}

export type CompilingApi = typeof api
expose(api)
