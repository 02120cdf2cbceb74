import { expect, test } from "vitest"
import { playChecked } from "../support/checked-play"

test.each([
  ["pico-handheld", { players: 2 }, 6000],
  ["pico-handheld", { maze: "lattice", ghosts: "random-each", temper: "fierce" }, 2500],
  ["pico-bartop", { maze: "orchard", ghosts: "team", players: 2 }, 3000],
  ["pico-bartop", { maze: "seedling", ghosts: "astar", temper: "moody" }, 2500],
  ["pico-bartop", { coach: true }, 5000],
  ["pico-bartop", { coach: true, ghosts: "pack" }, 1500],
  ["pico-bartop", { coach: true, maze: "orchard", ghosts: "tracker" }, 2500],
  ["pico-handheld", { coach: true, maze: "lattice", ghosts: "random-each", temper: "moody" }, 2500],
  ["pico-handheld", { fast: 1, hard: 1, maze: "lattice", coach: true }, 2000],
  ["pico-bartop", { speed: 1, temper: "junior" }, 2000],
])(
  "on %s with %o, the panel equals an independent full repaint after every frame",
  async (board, order, frames) => {
    expect((await playChecked({ board }, order, frames)).overlaps).toBeGreaterThan(0)
  },
)
