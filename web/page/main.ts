import { App } from "./app.ts";
import { cover } from "./notices.ts";

/** A module with only the type of a function that returns a vector. */
const leastSimdModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

async function download(url: URL): Promise<ArrayBuffer> {
    const response = await fetch(url).catch(() => null);
    if (!response?.ok) throw new Error("the simulation did not download. Check the connection, and reload the page");
    return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer().catch(() => {
        throw new Error("the site's file core.bin is damaged. Reload the page, or tell whoever runs the site");
    });
}

async function start(): Promise<void> {
    if (typeof WebAssembly === "undefined" || !WebAssembly.validate(leastSimdModule)) {
        throw new Error("this browser has no WebAssembly with SIMD. Any browser from 2024 or later has it");
    }
    const bytes = await download(new URL("core.bin", import.meta.url));
    await new App(await WebAssembly.compile(bytes)).run();
}

start().catch((error: unknown) => {
    cover(`Corpuscle cannot start: ${error instanceof Error ? error.message : String(error)}`);
});
