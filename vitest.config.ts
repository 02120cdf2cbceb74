import { defineConfig } from "vitest/config"

const SLOW_PROJECTS = ["long", "browser", "package"]

const project = (name: string, folder: string, more = {}) => ({
  test: {
    name,
    include: [`${folder}/*.test.ts`],
    setupFiles: ["tools/support/device-globals.ts"],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    ...more,
  },
})

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("host", "test/**", {
        exclude: SLOW_PROJECTS.map((name) => `test/${name}/**`),
        globalSetup: ["test/support/precompile.ts"],
      }),
      ...SLOW_PROJECTS.map((name) => project(name, `test/${name}`)),
    ],
  },
})
