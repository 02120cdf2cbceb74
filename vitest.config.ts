import { defineConfig } from "vitest/config"

const project = (name: string, folder: string, more = {}) => ({
  test: {
    name,
    include: [`${folder}/*.test.ts`],
    setupFiles: ["tools/play/device-globals.ts"],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    ...more,
  },
})

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("host", "test", { globalSetup: ["test/support/precompile.ts"] }),
      project("long", "test/long"),
      project("browser", "test/browser"),
      project("package", "test/package"),
    ],
  },
})
