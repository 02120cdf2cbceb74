import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs"
import { request } from "node:http"
import { PNG } from "pngjs"
import { describe, expect, test } from "vitest"
import { serve } from "../../tools/node/site/server"
import { dotcade, runCommand, scratchFolder } from "../support/command"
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

  test("solve prints a pattern that traces to the last dot, or says that it found none", async () => {
    const { stdout } = await dotcade(["solve", "--level", "7", "--png", scratch.path("chart.png")])
    expect(stdout).toMatch(
      /^# Level 7 in [\d.]+ s, for \d+ points, with \d+ turns; the tightest has \d+ frames/,
    )
    expect(await dotcade(["trace", scratch.write("solved.stick", stdout)])).toMatchObject({
      stdout: expect.stringMatching(/,244\n$/),
      stderr: "",
    })
    const failure = await dotcade(["solve", "--level", "21", "--maze", "test/fixtures/no-way-past.txt"])
    expect(failure).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("no pattern was found"),
    })
  })

  test("a command replaces its own earlier output, and for any other file writes nothing", async () => {
    const [mine, png] = [scratch.write("a.txt", "my maze"), scratch.path("again.png")]
    const codes = []
    for (const [out, maze] of [
      [png, "arcade"],
      [png, "orchard"],
      [mine, "arcade"],
    ])
      codes.push((await dotcade(["maze", "check", "--png", out, `assets/mazes/${maze}.txt`])).code)
    expect([codes, readFileSync(mine, "utf8")]).toEqual([[0, 0, 1], "my maze"])

    const hardware = (...more) =>
      dotcade(["hardware", "--board", "picosystem", "--out", scratch.path("kit"), ...more])
    expect([(await hardware()).code, (await hardware("--kerf", "0.3")).code]).toEqual([0, 0])
    scratch.write("kit/guide.md", "my notes")
    rmSync(scratch.path("kit/boards"), { recursive: true })
    expect([(await hardware()).stderr, existsSync(scratch.path("kit/boards"))]).toEqual([
      expect.stringContaining("guide.md is not"),
      false,
    ])
  })

  test("its own output is known on another computer, with another cache and Windows line ends", async () => {
    const hardware = (out, board, cache) =>
      dotcade(["hardware", "--board", board, "--out", scratch.path(out)], {
        env: { ...process.env, DOTCADE_CACHE: scratch.path(cache) },
      })
    expect((await hardware("here", "picosystem", "one cache")).code).toBe(0)
    cpSync(scratch.path("here"), scratch.path("there"), { recursive: true })
    for (const name of ["there/guide.md", "there/.dotcade-checksums"])
      scratch.write(name, readFileSync(scratch.path(name), "utf8").replaceAll("\n", "\r\n"))
    expect(await hardware("there", "pico-handheld", "another cache")).toMatchObject({ code: 0, stderr: "" })
    expect(readFileSync(scratch.path("there/guide.md"), "utf8")).toContain("pico-handheld")
  })

  test("a write that fails leaves the last good file whole, and the next try works", async () => {
    const folder = scratch.path("full disk")
    const build = (limit, maze) =>
      runCommand("bash", [
        ...["-c", `ulimit -f ${limit}; exec "$@"`, "bash", process.execPath, "bin/dotcade.js"],
        ...["build", "--update", "--maze", maze, "--out", `${folder}/game.uf2`],
      ])
    await build("unlimited", "arcade")
    const good = readFileSync(`${folder}/game.uf2`)
    expect(await build(100, "orchard")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("game.uf2 could not be written"),
    })
    expect([readdirSync(folder), readFileSync(`${folder}/game.uf2`).equals(good)]).toEqual([
      ["game.uf2"],
      true,
    ])
    expect((await build("unlimited", "orchard")).code).toBe(0)
    expect(readFileSync(`${folder}/game.uf2`).equals(good)).toBe(false)
  })

  test("an output that is a link is written where it leads", async () => {
    symlinkSync(scratch.write("real.png", ""), scratch.path("link.png"))
    await dotcade(["maze", "check", "assets/mazes/arcade.txt", "--png", scratch.path("link.png")])
    expect(PNG.sync.read(readFileSync(scratch.path("real.png"))).width).toBe(448)
  })

  test("an image is replaced even if the cache has been lost, and an empty DOTCADE_CACHE means the usual place", async () => {
    const build = (cache, ...more) =>
      dotcade(["build", "--update", "--out", "again.uf2", ...more], {
        cwd: scratch.folder,
        env: { ...process.env, DOTCADE_CACHE: cache },
      })
    expect([(await build("")).code, existsSync(scratch.path("programs"))]).toEqual([0, false])
    expect((await build(scratch.path("new-cache"), "--maze", "orchard")).code).toBe(0)
  })

  test.each([
    "play",
    "build",
    "flash",
    "boards",
    "trace",
    "solve",
    "maze",
    "maze generate",
    "maze check",
    "compare",
    "grade",
    "bench",
    "soak",
    "hardware",
    "release",
    "scores",
    "brain new",
  ])("%s --help has an example", async (command) =>
    expect((await dotcade([...command.split(" "), "--help"])).stdout).toContain(
      `Example:\n  dotcade ${command}`,
    ),
  )

  test.each([
    [["trace", "missing.stick"], "missing.stick: no such file"],
    [["trace", GAME, "--ghosts", "clever"], "choose from arcade, random"],
    [["trace", GAME, "--seed", "1.5"], "whole number"],
    [["maze", "check", GAME], "game9.stick: line 1, column 1: "],
    [["build", "--board", "pico"], "one of cyd"],
    [["build", "--update", "--out", "package.json"], "package.json is not Dotcade's own output"],
    [["build", "--update", "--out", "test"], "test: this is a folder, not a file"],
    [
      ["build", "--tempers", "test", "--update", "--out", scratch.path("x.uf2")],
      "test: this is a folder, not a file",
    ],
    [["hardware", "--out", "package.json"], "package.json: this is a file, not a folder"],
    [["trace", scratch.write("lost.stick", "maze mine\nL1")], 'lost.stick: it was played in the maze "mine"'],
    [
      ["trace", scratch.write("edited.stick", "maze-checksum 1\nL1")],
      "has changed since this game was saved",
    ],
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
