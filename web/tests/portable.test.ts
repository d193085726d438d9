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
    const probe = new core.Probe();
    for (const line of readFileSync("tests/fixtures/portable-hashes.txt", "utf8").trim().split("\n")) {
        const [hash, steps, recipe = "", ...settings] = line.split(" ");
        const options = ["solver.portable=true", ...settings].flatMap((setting) => ["--set", setting]);
        succeed(probe.start(desktop("new", "--recipe", recipe, "--seed", "3", ...options, "-o", "-")));
        while (probe.steps() < Number(steps)) succeed(probe.step());
        assert.equal(hashOf(probe.particles()), hash, line);
    }
});
