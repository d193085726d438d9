// The WebAssembly core in Node.js, and the desktop's command line to compare it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import type { Outcome } from "#core";

import { loadCore } from "../load_core.ts";

export const core = await loadCore(await WebAssembly.compile(readFileSync("build/wasm/bin/core.wasm")));

export function succeed({ ok, message }: Outcome): void {
    assert(ok, message);
}

/** What the desktop's command line prints. */
export function desktop(...args: string[]): string {
    return execFileSync("build/release/bin/corpuscle-cli", args, { encoding: "utf8", stdio: "pipe" });
}

/** The same for a command that is given a file with this text. */
function desktopWithFile(text: string | Uint8Array, command: string, ...args: string[]): string {
    const folder = mkdtempSync(join(tmpdir(), "corpuscle-"));
    try {
        writeFileSync(join(folder, "world.txt"), text);
        return desktop(command, join(folder, "world.txt"), ...args);
    } finally {
        rmSync(folder, { recursive: true });
    }
}

/** The scene file that the desktop writes when it has opened a link or a scene. */
export function desktopScene(text: string): string {
    return desktopWithFile(text, "new", "-o", "-");
}

/** The particles that the desktop finds in a file, or at the end of a link's way. */
export function desktopParticles(content: string | Uint8Array): string {
    return desktopWithFile(content, "run", "--steps", "0", "--csv", "-");
}

/** The share line that the desktop writes for a world, given as on its command line. */
export function desktopLine(...world: string[]): string {
    return desktop("new", ...world, "--share", "-o", "-").trim();
}

/** The same for a gallery scene, with some of its keys set. */
export function shareLineOf(id: string, ...settings: string[]): string {
    return desktopLine(`assets/scenes/${id}.toml`, ...settings.flatMap((setting) => ["--set", setting]));
}
