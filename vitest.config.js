import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/vscode/**"],
          setupFiles: ["test/support/seed.ts"],
          testTimeout: 60_000,
        },
      },
    ],
  },
});
