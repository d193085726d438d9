import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import type { Particles } from "#core";

import { core, desktop, succeed } from "./core.ts";
import { at } from "./plain_forces.ts";

/** As in tests/step/portable_test.cpp. */
function hashOf({ id, x, y, vx, vy, mass }: Particles): string {
    const columns = [
        Uint32Array.from(id, Number),
        ...[x, y, vx, vy, mass].map(({ buffer }) => new Uint32Array(buffer)),
    ];
    const hashAt = (i: number) => columns.reduce((hash, words) => Math.imul(hash ^ at(words, i), 16777619), 2166136261);
    const sum = x.reduce((soFar, _, i) => (soFar + hashAt(i)) >>> 0, 0);
    return sum.toString(16).padStart(8, "0");
}

test("portable worlds have their stored hashes", () => {
    const engine = new core.Engine();
    for (const line of readFileSync("tests/fixtures/portable-hashes.txt", "utf8").trim().split("\n")) {
        const [hash, steps, recipe = "", ...settings] = line.split(" ");
        const options = ["solver.portable=true", ...settings].flatMap((setting) => ["--set", setting]);
        succeed(engine.start(desktop("new", "--recipe", recipe, "--seed", "3", ...options, "-o", "-")));
        while (engine.steps() < Number(steps)) succeed(engine.step());
        assert.equal(hashOf(engine.particles()), hash, line);
    }
});
