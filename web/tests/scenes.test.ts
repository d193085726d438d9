import assert from "node:assert/strict";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { decompress } from "../compression.ts";
import { core, desktop, desktopScene, shareLineOf, succeed } from "./core.ts";
import { at } from "./plain_forces.ts";

test("a recipe and a seed give the same scene as on the desktop", () => {
    for (const recipe of core.recipes().choices) {
        const scene = new core.PageScene();
        succeed(scene.newRules(recipe, 12345));
        assert.equal(scene.text(), desktop("new", "--recipe", recipe, "--seed", "12345", "-o", "-"));
    }
});

test("every gallery scene runs, has a picture, and goes to the desktop and back as a share line", () => {
    const scene = new core.PageScene();
    const engine = new core.Engine();
    assert(core.gallery().length > 0);
    for (const { id } of core.gallery()) {
        assert(existsSync(`build/web/thumbnails/${id}.png`), `${id} has no picture`);
        succeed(scene.openGalleryScene(id));
        const text = scene.text();
        succeed(engine.start(text));
        succeed(engine.step());
        assert.equal(desktopScene(scene.shareLine()), text);
        succeed(scene.openShareLine(shareLineOf(id), id));
        assert.equal(scene.text(), text);
    }
});

test("a share line that is cut or altered anywhere is refused, and the scene stays", () => {
    const scene = new core.PageScene();
    succeed(scene.newRules("life", 1));
    const before = scene.text();
    const line = shareLineOf("pond");
    for (let place = 30; place < line.length - 22; place += 23) {
        const altered = line.slice(0, place) + (line[place] === "a" ? "b" : "a") + line.slice(place + 1);
        for (const damaged of [line.slice(0, place), altered]) {
            assert.match(scene.openShareLine(damaged, "this link").message, /^this link: .*cut short or altered/);
        }
    }
    assert.equal(scene.text(), before);
});

test("unpacking stops at the limit", () => {
    assert.equal(decompress(deflateSync(Buffer.alloc(1e6)), new Uint8Array(), 1000)?.length, 1000);
});

test("gravity in a wrapped world changes the boundary, and says so", () => {
    const scene = new core.PageScene();
    succeed(scene.openGalleryScene("pond"));
    assert.match(scene.slide("gravity.g", 0.5).message, /Wrapping is off/);
    assert.match(scene.text(), /boundary = "bounce"/);
    succeed(scene.slide("gravity.g", 0));
    assert.match(scene.text(), /boundary = "wrap"/);
});

test("the brush turns the particles under it anticlockwise, until it is released", () => {
    const scene = new core.PageScene();
    succeed(scene.openShareLine(shareLineOf("pond", "interaction.gain=0", "world.drag=1"), "a still pond"));
    const engine = new core.Engine();
    succeed(engine.start(scene.text()));
    const spinAfterSteps = () => {
        for (let step = 0; step < 20; ++step) succeed(engine.step());
        const { x, y, vx, vy } = engine.particles();
        return x.reduce((sum, _, i) => sum + at(x, i) * at(vy, i) - at(y, i) * at(vx, i), 0);
    };
    engine.stir({ centre: { x: 0, y: 0 }, radius: 200 });
    assert(spinAfterSteps() > 1000);
    engine.release();
    assert(Math.abs(spinAfterSteps()) < 1);
});

test("the site is under 2 MB, even from a host that compresses nothing", () => {
    const files = readdirSync("build/web", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const bytes = files.reduce((sum, file) => sum + statSync(join(file.parentPath, file.name)).size, 0);
    assert(bytes < 2e6, `it has ${bytes} bytes`);
});
