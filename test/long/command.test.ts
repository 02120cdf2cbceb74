import { readFileSync } from "node:fs"
import { request } from "node:http"
import { PNG } from "pngjs"
import { describe, expect, test } from "vitest"
import { serve } from "../../tools/simulator/server"
import { dotcade, scratchFolder } from "../support/command"
import { referenceGame, rowsLike } from "../support/games"

const scratch = scratchFolder()
const GAME = "test/fixtures/games/game9.stick"

describe.concurrent("dotcade", () => {
  test("trace prints a reference game", async () => {
    const { header, rows } = referenceGame("game9")
    const [first, ...traced] = (await dotcade(["trace", GAME])).stdout.trimEnd().split("\n")
    expect([first, rowsLike(rows, traced)]).toEqual([header, rows])
  })

  test("trace takes a brain, a seed and a generated maze, which check can draw", async () => {
    const maze = scratch.write("mine.txt", (await dotcade(["maze", "generate", "--seed", "8"])).stdout)
    const trace = async (seed) =>
      (await dotcade(["trace", GAME, "--ghosts", "random", "--seed", seed, "--maze", maze])).stdout
    const [first, again, other] = await Promise.all(["1", "1", "2"].map(trace))
    expect([first === again, first === other]).toEqual([true, false])
    expect((await dotcade(["maze", "check", maze, "--png", scratch.path("mine.png")])).code).toBe(0)
    expect(PNG.sync.read(readFileSync(scratch.path("mine.png"))).width).toBe(448)
  })

  test.each([
    "play",
    "build",
    "flash",
    "boards",
    "trace",
    "maze",
    "maze generate",
    "maze check",
    "compare",
    "bench",
    "soak",
    "hardware",
    "release",
  ])("%s --help has an example", async (command) =>
    expect((await dotcade([...command.split(" "), "--help"])).stdout).toContain(
      `Example:\n  dotcade ${command}`,
    ),
  )

  test.each([
    [["trace", "missing.stick"], "missing.stick: no such file"],
    [["trace", GAME, "--ghosts", "clever"], "choose from arcade, random"],
    [["trace", GAME, "--seed", "1.5"], "whole number"],
    [["maze", "check", GAME], "line 2, column 29: too large"],
    [["build", "--board", "pico"], "one of esp32-bartop"],
    [["build", "--runtime", "package.json", "--out", "package.json"], "one of this command's inputs"],
    [["build", "--board", "esp32-bartop", "--out", "x.uf2"], "takes a .bin"],
    [["flash", "--board", "pico-bartop", "--update", "--fresh"], "cannot be used with"],
    [
      ["bench", "--board", "esp32-bartop", "--runtime", "a", "--bootrom", "b"],
      "the bench emulates an RP2040",
    ],
    [["dance"], "unknown command"],
  ])("%j fails with one clear line", async (args, cause) => {
    const { code, stdout, stderr } = await dotcade(args)
    expect([code, stdout, stderr.trimEnd().split("\n")]).toEqual([1, "", [expect.stringContaining(cause)]])
  })
})

test("the simulator's server listens on loopback, and serves only its own files to its own name", async () => {
  const { server, url } = await serve(new Map([["index.html", async () => "page"]]), 0)
  const status = (path, headers = {}) =>
    new Promise((done) =>
      request(url, { path, headers }, (response) => done(response.resume().statusCode)).end(),
    )
  expect(server.address().address).toBe("127.0.0.1")
  expect([
    await status("/?board=x"),
    await status("/../package.json"),
    await status("/", { host: "example.test" }),
  ]).toEqual([200, 404, 403])
  await expect(serve(new Map(), server.address().port)).rejects.toThrow("is in use")
  server.close()
})
