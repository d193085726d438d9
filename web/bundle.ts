// Writes the site to build/web. scripts/build-web runs this from the top of the checkout, once the module is built.

import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const site = "build/web";

/** What the site contains, and where its licence is. */
const licences = {
    Corpuscle: "LICENSE",
    "crc-32": "web/node_modules/crc-32/LICENSE",
    "idb-keyval": "web/node_modules/idb-keyval/LICENCE",
    Inter: "web/node_modules/@fontsource-variable/inter/LICENSE",
    pako: "web/node_modules/pako/LICENSE",
};

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
await build({
    entryPoints: { page: "web/page/main.ts", worker: "web/worker.ts", style: "web/page/style/all.css" },
    outdir: site,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["chrome95", "firefox114", "safari17"],
    loader: { ".woff2": "file" },
    logLevel: "warning",
});
await cp("web/page/index.html", `${site}/index.html`);
await cp("web/page/icon.svg", `${site}/icon.svg`);
// Not every host compresses, and one that saw ".gz" might unpack it on the way.
await writeFile(`${site}/core.bin`, gzipSync(await readFile("build/wasm/bin/core.wasm"), { level: 9 }));
await cp("assets/thumbnails", `${site}/thumbnails`, { recursive: true });

const texts = Object.entries(licences).map(async ([name, path]) => `# ${name}\n\n${await readFile(path, "utf8")}`);
await writeFile(`${site}/licences.txt`, (await Promise.all(texts)).join("\n\n"));
