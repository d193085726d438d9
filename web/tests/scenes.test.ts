import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import type { Page } from "#core";

import { decompress } from "../compression.ts";
import { core, desktop, desktopParticles, desktopScene, shareLineOf } from "./core.ts";

function sceneOn(page: Page): string {
    return desktopScene(page.link(false)?.line ?? "");
}

function noticesOn(page: Page): string {
    return page.takeNews().notices.reduce((all, { text }) => all + text, "");
}

test("a recipe and a seed give the same scene as on the desktop", () => {
    for (const recipe of core.choices().recipes.choices) {
        const page = new core.Page();
        page.newRules(recipe);
        const seed = /\nseed = (\d+)/.exec(sceneOn(page))?.[1] ?? "";
        assert.equal(sceneOn(page), desktop("new", "--recipe", recipe, "--seed", seed, "-o", "-"));
    }
});

test("every gallery scene runs, has a picture, and goes to the desktop and back as a share line", () => {
    const page = new core.Page();
    assert(core.choices().gallery.length > 0);
    for (const { id } of core.choices().gallery) {
        assert(existsSync(`build/web/thumbnails/${id}.png`), `${id} has no picture`);
        assert(page.openGalleryScene(id));
        const text = desktop("new", id, "-o", "-");
        assert.equal(sceneOn(page), text);
        assert(page.openLink(shareLineOf(id)));
        page.work(0);
        assert.equal(sceneOn(page), text);
        assert.equal(noticesOn(page), "");
    }
});

test("a world that was painted, stirred and edited in the window arrives with the same particles", () => {
    const line = readFileSync("tests/fixtures/share-line-format-2.txt", "utf8");
    const page = new core.Page();
    assert(page.openLink(line));
    page.frame(0, false);
    while (page.work(1) !== Infinity);
    page.frame(0, false);
    assert.match(noticesOn(page), /This is the shared moment/);
    assert.equal(desktopParticles(page.snapshot() ?? ""), desktopParticles(line));
});

test("a share line that is cut or altered anywhere is refused, and the scene stays", () => {
    const page = new core.Page();
    page.newRules("life");
    const before = sceneOn(page);
    const line = shareLineOf("pond");
    for (let place = 30; place < line.length - 22; place += 23) {
        const altered = line.slice(0, place) + (line[place] === "a" ? "b" : "a") + line.slice(place + 1);
        for (const damaged of [line.slice(0, place), altered]) {
            assert(!page.openLink(damaged));
            assert.match(noticesOn(page), /^this link: .*cut short or altered/);
        }
    }
    assert.equal(sceneOn(page), before);
});

test("unpacking stops at the limit", () => {
    assert.equal(decompress(deflateSync(Buffer.alloc(1e6)), new Uint8Array(), 1000)?.length, 1000);
});

test("a slow device gets a smaller first world, but never a changed link", () => {
    const countAtHalfPace = (open: (page: Page) => boolean) => {
        const page = new core.Page();
        assert(open(page));
        page.fitFirstWorld(100);
        return parseInt(page.frame(0, false)?.status.replace(",", "") ?? "");
    };
    const whole = countAtHalfPace((page) => page.openLink(shareLineOf("shallows")));
    assert.equal(whole, desktopParticles(shareLineOf("shallows")).trim().split("\n").length - 1);
    assert(countAtHalfPace((page) => page.openFirst()) <= whole / 2);
});
