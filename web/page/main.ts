import { loadCore } from "../load_core.ts";
import { App } from "./app.ts";
import { cover } from "./notices.ts";

/** A module with only the type of a function that returns a vector. */
const leastSimdModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

async function download(url: URL): Promise<ArrayBuffer> {
    const response = await fetch(url).catch(() => null);
    if (!response?.ok) throw new Error("the simulation did not download. Check the connection, and reload the page");
    return response.arrayBuffer();
}

async function start(): Promise<void> {
    // Compiling while it downloads would need the host to know the type of a .wasm file.
    const bytes = await download(new URL("core.wasm", import.meta.url));
    if (typeof WebAssembly === "undefined" || !WebAssembly.validate(leastSimdModule)) {
        throw new Error("this browser has no WebAssembly with SIMD. Any browser from 2023 or later has it");
    }
    if (!WebAssembly.validate(bytes)) {
        throw new Error("the site's file core.wasm is damaged. Reload the page, or tell whoever runs the site");
    }
    const module = await WebAssembly.compile(bytes);
    new App(await loadCore(module), module).run();
}

start().catch((error: unknown) => {
    cover(`Corpuscle cannot start: ${error instanceof Error ? error.message : String(error)}`);
});
