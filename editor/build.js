// Bundles the page, with all that it needs to work offline, where the jar takes it from.
import { build } from "esbuild";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const source = "src/main/page";
const out = "target/page/dev/bustle/editor/page";

rmSync(out, { recursive: true, force: true });
await build({
  entryPoints: [`${source}/main.ts`, `${source}/style.css`],
  outdir: out,
  bundle: true,
  minify: true,
  target: ["chrome111", "firefox115", "safari16.4"],
  loader: { ".woff2": "file" },
  logLevel: "warning",
});
for (const file of ["index.html", "icon.svg"]) cpSync(`${source}/${file}`, `${out}/${file}`);
cpSync("node_modules/blockly/media", `${out}/media`, { recursive: true });

const licences = {
  "Blockly and its grid dropdown (Google LLC)": "@blockly/field-grid-dropdown/LICENSE",
  JSON5: "json5/LICENSE.md",
  Nunito: "@fontsource-variable/nunito/LICENSE",
};
writeFileSync(
  `${out}/licences.txt`,
  Object.entries(licences)
    .map(([name, file]) => `${name}\n\n${readFileSync(`node_modules/${file}`, "utf8")}`)
    .join("\n\n"),
);
