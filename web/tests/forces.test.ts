import assert from "node:assert/strict";
import { test } from "node:test";

import type { Probe, Particles } from "#core";

import { core, succeed } from "./core.ts";
import { at, type Case, plainForces } from "./plain_forces.ts";

/** More types than a vector has lanes, and a count that fills no whole number of vectors. */
const types = 7;
const count = 603;

let state = 1;

/** Park and Miller's generator. */
function uniform(low: number, high: number): number {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
}

function makeCase(law: Case["interaction"]["law"], boundary: "wrap" | "open", reach: number, g: number): Case {
    const matrix = (low: number, high: number) =>
        Array.from({ length: types }, () => Array.from({ length: types }, () => uniform(low, high)));
    return {
        world: { width: 900, height: 700, boundary, softening: 2 },
        interaction: { law, gain: 1.5, scale: 0.8, asymmetry: 0.6, reach, repulsion: 1.2 },
        matrices: {
            attraction: matrix(-1, 2),
            strength: matrix(0.01, 0.1),
            eq_dist: matrix(10, 40),
            r_min: matrix(10, 30),
            r_max: matrix(50, 120),
        },
        g,
    };
}

function startProbe({ world, interaction, matrices, g }: Case, method: string, particles: Particles): Probe {
    const table = (name: string, keys: object) =>
        [name, ...Object.entries(keys).map(([key, value]) => `${key} = ${JSON.stringify(value)}`)].join("\n");
    const scene = [
        "format = 1",
        table("[world]", { ...world, dt: 0.001, drag: 0, density: 1 }),
        table("[interaction]", { ...interaction, ...matrices }),
        table("[gravity]", { g }),
        table("[solver]", { method }),
        ...Array.from({ length: types }, (_, index) => table("[[types]]", { name: `type${index}`, mass: 1 })),
    ];
    const probe = new core.Probe();
    succeed(probe.start(scene.join("\n")));
    probe.place(particles);
    return probe;
}

function scatter(length: number): Particles {
    const floats = (low: number, high: number) => Float32Array.from({ length }, () => uniform(low, high));
    return {
        id: BigUint64Array.from({ length }, (_, index) => BigInt(index)),
        type: Uint8Array.from({ length }, () => uniform(0, types)),
        x: floats(-450, 450),
        y: floats(-350, 350),
        vx: floats(0, 0),
        vy: floats(0, 0),
        mass: floats(0.5, 5),
    };
}

/** Single precision, and for the tree its default tolerance. */
const exact = 1e-5;
const approximate = 1e-3;

const cases: [name: string, rules: Case, method: string, tolerance: number][] = [
    ["the lattice law, direct", makeCase("lattice", "open", 0, 0), "direct", exact],
    ["the lattice law, on the tree", makeCase("lattice", "open", 0, 0), "tree", approximate],
    ["the lattice law with a reach, on a wrapped grid", makeCase("lattice", "wrap", 5, 0), "grid", exact],
    ["the tent law, direct and wrapped", makeCase("tent", "wrap", 0, 0), "direct", exact],
    ["the tent law, on the grid", makeCase("tent", "open", 0, 0), "grid", exact],
    ["gravity, direct", makeCase("none", "open", 0, 3), "direct", exact],
    ["gravity, on the tree", makeCase("none", "open", 0, 3), "tree", approximate],
    ["the tent law and gravity together", makeCase("tent", "open", 0, 30), "auto", approximate],
];

for (const [name, rules, method, tolerance] of cases) {
    test(`forces match a plain sum: ${name}`, () => {
        const particles = scatter(count);
        const found = { x: new Float32Array(), y: new Float32Array() };
        succeed(startProbe(rules, method, particles).forces(found));
        const expected = plainForces(rules, particles);
        const errors = expected.flatMap(([x, y], index) => [at(found.x, index) - x, at(found.y, index) - y]);
        const error = Math.hypot(...errors) / Math.hypot(...expected.flat());
        assert(error < tolerance, `the RMS error is ${error} of the RMS force`);
    });
}

test("two bodies on a circular orbit change places in half of Kepler's period", () => {
    const [gap, mass, g] = [2, 1, 16];
    const speed = Math.sqrt((g * mass) / (2 * gap));
    const rules = makeCase("none", "open", 0, g);
    rules.world.softening = 0;
    const pair = (first: number) => Float32Array.of(first, -first);
    const start = { ...scatter(2), x: pair(gap / 2), y: pair(0), vy: pair(speed), mass: Float32Array.of(mass, mass) };

    const probe = startProbe(rules, "auto", start);
    while (probe.steps() * 0.001 < (Math.PI * gap) / 2 / speed) succeed(probe.step());
    const { id, x, y } = probe.particles();
    const first = id.indexOf(0n);
    assert(Math.hypot(at(x, first) + gap / 2, at(y, first)) < 2e-3);
});
