// Fills dist/. One file for each entry lets a robot start without reading hundreds of modules.

import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
buildSync({
  entryPoints: {
    soup: "src/soup/index.ts",
    launch: "src/launch.ts",
    "grpc-worker": "src/grpc-worker.ts",
  },
  external: ["floodline/soup"],
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node18",
  logLevel: "warning",
});
