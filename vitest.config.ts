import { defineConfig } from "vitest/config"

const shared = { setupFiles: ["tools/play/device-globals.ts"], testTimeout: 180_000, hookTimeout: 180_000 }

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: "host", include: ["test/*.test.ts"] } },
      { test: { ...shared, name: "browser", include: ["test/browser/*.test.ts"] } },
      { test: { ...shared, name: "package", include: ["test/package/*.test.ts"], testTimeout: 600_000 } },
    ],
  },
})
