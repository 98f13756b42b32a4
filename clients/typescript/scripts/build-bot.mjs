// Checks the types of the bot in the working folder, and bundles it: `build-bot.mjs ENTRY OUT`.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const SDK = fileURLToPath(new URL("..", import.meta.url));
const [entry, outfile] = process.argv.slice(2);

function install(name, source) {
  const link = join("node_modules", name);
  rmSync(link, { recursive: true, force: true });
  mkdirSync(join(link, ".."), { recursive: true });
  symlinkSync(source, link);
}

/** The bot chooses how strict to be. What it runs on, and how it is loaded, are fixed. */
function checkTypes() {
  const project = ".floodline.tsconfig.json";
  const own = existsSync("tsconfig.json");
  const compilerOptions = {
    ...(own ? {} : { strict: false }),
    noEmit: true,
    target: "es2023",
    lib: ["es2023"],
    module: "preserve",
    moduleResolution: "bundler",
    types: ["node"],
    rootDir: ".",
    baseUrl: null,
    allowJs: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
  };
  const base = own ? "./tsconfig.json" : undefined;
  const files = { files: [entry], include: ["**/*.d.ts"] };
  writeFileSync(project, JSON.stringify({ extends: base, compilerOptions, ...files }));
  const tsc = join(SDK, "node_modules/typescript/bin/tsc");
  const options = { stdio: "inherit" };
  return (
    spawnSync(process.execPath, [tsc, "-p", project, "--pretty", "false"], options).status === 0
  );
}

function bundle() {
  try {
    buildSync({
      entryPoints: [`./${entry}`],
      outfile,
      bundle: true,
      external: ["floodline/soup"],
      platform: "node",
      target: `node${process.versions.node}`,
      sourcemap: "inline",
      sourcesContent: false,
      logLevel: "silent",
    });
    return true;
  } catch (failure) {
    if (!failure.errors) throw failure;
    for (const { location, text } of failure.errors) {
      const place = location ? `${location.file}(${location.line},${location.column + 1}): ` : "";
      console.error(`${place}error: ${text}`);
    }
    return false;
  }
}

install("floodline", SDK);
install("@types/node", join(SDK, "node_modules/@types/node"));
process.exitCode = (/\.[cm]?js$/.test(entry) || checkTypes()) && bundle() ? 0 : 1;
