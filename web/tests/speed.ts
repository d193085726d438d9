// Prints the table of "In the browser" in docs/performance.md. It is a measurement, and no test.
// Run it from the top of the checkout, after scripts/test-web: build/web-tools/bin/node web/tests/speed.ts

import { spawnSync } from "node:child_process";

import { core, desktop, succeed } from "./core.ts";

const repeats = 3;
const worlds: [name: string, world: string[], steps: number][] = [
    ["Shallows", ["shallows"], 4000],
    ["`life` recipe", ["--recipe", "life"], 400],
    ["`organism` recipe", ["--recipe", "organism"], 200],
    ["`galaxy` recipe", ["--recipe", "galaxy"], 100],
];

// Both sides count the processor's time, so that other programs disturb them little.

function nativeSeconds(world: string[], steps: number): number {
    const run = [
        "build/release/bin/corpuscle-cli",
        "run",
        ...world,
        "--threads",
        "1",
        "--simd",
        "AVX2",
        "--steps",
        String(steps),
    ];
    const { status, stderr } = spawnSync("bash", ["-c", 'TIMEFORMAT=%U; time "$@"', "bash", ...run], {
        encoding: "utf8",
    });
    if (status !== 0) throw new Error(stderr);
    return Number(stderr.trim().split("\n").pop());
}

function webSeconds(scene: string, steps: number): number {
    succeed(probe.start(scene));
    const before = process.threadCpuUsage();
    for (let step = 0; step < steps; ++step) succeed(probe.step());
    return process.threadCpuUsage(before).user / 1e6;
}

function best(measure: () => number): number {
    return Math.min(...Array.from({ length: repeats }, measure));
}

const probe = new core.Probe();
console.log(
    "| World | Particles | Native, steps/s | WebAssembly, steps/s | Native is faster by |\n|---|--:|--:|--:|--:|",
);
for (const [name, world, steps] of worlds) {
    const scene = desktop("new", ...world, "-o", "-");
    const native = steps / best(() => nativeSeconds(world, steps));
    const web = steps / best(() => webSeconds(scene, steps));
    const figures = [probe.particles().id.length, native, web].map((figure) => Math.round(figure).toLocaleString("en"));
    console.log(`| ${[name, ...figures, `${(native / web).toFixed(1)}×`].join(" | ")} |`);
}
