import { loadCore } from "../load_core.ts";
import { App } from "./app.ts";
import { cover } from "./notices.ts";

async function download(url: URL): Promise<ArrayBuffer> {
    const response = await fetch(url).catch(() => null);
    if (!response?.ok) throw new Error("the simulation did not download. Check the connection, and reload the page");
    return response.arrayBuffer();
}

async function start(): Promise<void> {
    // Compiling while it downloads would need the host to know the type of a .wasm file.
    const bytes = await download(new URL("core.wasm", import.meta.url));
    if (typeof WebAssembly === "undefined" || !WebAssembly.validate(bytes)) {
        throw new Error("this browser has no WebAssembly with SIMD. Any browser from 2023 or later has it");
    }
    const module = await WebAssembly.compile(bytes);
    new App(await loadCore(module), module).run();
}

start().catch((error: unknown) => {
    cover(`Corpuscle cannot start: ${error instanceof Error ? error.message : String(error)}`);
});
