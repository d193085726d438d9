// Links to moments, files, reloads and History, in the browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import type { Page } from "playwright-core";

import { desktopLine, desktopParticles, desktopScene, shareLineOf } from "./core.ts";
import { Site } from "./site.ts";
import * as visitor from "./visitor.ts";
import {
    button,
    copyLink,
    copyMoment,
    drag,
    pause,
    pausedStep,
    saveBy,
    settle,
    slider,
    waitForText,
} from "./visitor.ts";

const site = await Site.start();
after(() => site.stop());

const pond = ["--recipe", "food-web", "--particles", "900", "--set", "recipe.land_chance=0"];

async function particlesOn(page: Page): Promise<string> {
    return desktopParticles(await saveBy(page, "Save"));
}

test("a world that was painted, stirred and edited opens from its link, on the desktop and here", async () => {
    await site.visit({ hash: desktopLine(...pond) }, async (page) => {
        await visitor.waitForWorld(page);
        for (const tool of ["Paint", "Stir", "Land"]) {
            await button(page, tool).click();
            await drag(page, [120, 120], [170, 160], [260, 170]);
            await slider(page, "Strength").press("ArrowRight");
        }
        await copyLink(page);
        await settle(page);
        await pause(page);
        const step = await pausedStep(page);
        await button(page, "Link to this moment").click();
        await waitForText(page, `It leads to step ${step.toLocaleString("en")}.`);
        const link = await page.evaluate(() => navigator.clipboard.readText());
        const particles = await particlesOn(page);
        assert(particles.trim().split("\n").length > 901);
        assert.match(desktopScene(await copyLink(page)), /\[\[land\]\]/);
        assert.equal(desktopParticles(link), particles);

        await page.goto("about:blank");
        await page.goto(link);
        await waitForText(page, "This is the shared moment");
        assert.equal(await particlesOn(page), particles);
        assert.equal(page.url(), link);
    });
});

test("a finger draws land, and a pinch draws none", async () => {
    await site.visit({ ...visitor.phone, hash: desktopLine(...pond) }, async (page) => {
        await pause(page);
        await button(page, "Land").tap();
        const fingers = (gap: number): [number, number][] => [
            [190 - gap, 120],
            [190 + gap, 120],
        ];
        await visitor.touch(page, fingers(40), fingers(60));
        assert.doesNotMatch(desktopScene(await copyLink(page)), /\[\[land\]\]/);
        await button(page, "Dismiss").click();
        await visitor.touch(page, [[80, 100]], [[140, 120]], [[260, 130]]);
        await settle(page);
        assert.match(desktopScene(await copyLink(page)), /kind = "wall"\n.*\npoints = \[\[.*?\], \[/);
    });
});

test("without a clipboard, a link to the moment is shown", async () => {
    const prepare = () => Reflect.deleteProperty(Navigator.prototype, "clipboard");
    await site.visit({ hash: desktopLine(...pond), prepare }, async (page) => {
        await pause(page);
        await button(page, "Copy link").click();
        await button(page, "Link to this moment").click();
        await waitForText(page, /copy the link from here. It leads to step/);
        assert.equal(desktopParticles(await page.getByLabel("The link").inputValue()), await particlesOn(page));
    });
});

test("a journey shows its progress, goes on after a pause or a change of speed, and says when it is left", async () => {
    await site.visit({ hash: desktopLine(...pond, "--step", "9000000") }, async (page) => {
        await waitForText(page, /On the way to step 9,000,000: 0%, about .* to go/);
        await page.keyboard.press("Space");
        await waitForText(page, /On the way.*paused/);
        await slider(page, "Speed").press("Home");
        await page.keyboard.press("Space");
        await waitForText(page, /On the way.*to go/);
        await slider(page, "Strength").press("End");
        await waitForText(page, "You have left the way to the shared moment");
    });
});

test("a world survives a reload, with its way there and the wrapping that it is owed", async () => {
    await site.visit({ hash: desktopLine(...pond) }, async (page) => {
        await visitor.waitForWorld(page);
        await slider(page, "Gravity").press("ArrowRight");
        await waitForText(page, "Wrapping is off");
        await pause(page);
        const [step, particles] = [await pausedStep(page), await particlesOn(page)];
        const keptIsPaused = () =>
            new Promise<boolean>((resolve) => {
                const opening = indexedDB.open("keyval-store");
                opening.onsuccess = () => {
                    const all = opening.result.transaction("keyval").objectStore("keyval").getAll();
                    all.onsuccess = () => resolve(JSON.stringify(all.result).includes('"isPaused":true'));
                };
            });
        await page.waitForURL((url) => desktopScene(url.href).includes('"bounce"'));
        while (!(await page.evaluate(keptIsPaused))) await settle(page);
        await page.reload();
        assert.equal(await pausedStep(page), step);
        assert.equal(desktopParticles(await copyMoment(page)), particles);
        await slider(page, "Gravity").press("Home");
        await waitForText(page, "The world wraps again");
    });
});

test("a saved world and a picture open again, here and on the desktop, and the timeline leads back", async () => {
    await site.visit({ hash: desktopLine(...pond, "--step", "300") }, async (page) => {
        await waitForText(page, "This is the shared moment");
        const files = { "a.corpuscle": await saveBy(page, "Save"), "a.png": await saveBy(page, "Picture") };
        assert.equal(desktopParticles(files["a.png"]), desktopParticles(files["a.corpuscle"]));
        await slider(page, "Timeline").press("Home");
        await waitForText(page, "paused at step 0");
        for (const [name, buffer] of Object.entries(files)) {
            await page.setInputFiles("#file", { name, mimeType: "application/octet-stream", buffer });
            await settle(page);
            await slider(page, "Timeline").press("End");
            await copyLink(page);
            await button(page, "Link to this moment").click();
            await waitForText(page, "came from a saved file");
            await button(page, "Save a picture").waitFor();
        }
    });
});

test("a creature has a card, its species a page, and an event can be watched", async () => {
    await site.visit({ hash: desktopLine("shallows", "--step", "14000") }, async (page) => {
        await waitForText(page, "This is the shared moment");
        await button(page, "History").click();
        await page.getByLabel("The tree of life").waitFor();
        await page.locator("#chart a").last().click();
        await page.locator("#species h3").waitFor();
        await button(page, "Events").click();
        await page.locator("#chart button:enabled").first().click();
        await button(page, "Back to now").waitFor();
        await page.locator("#card").getByText("Generation").waitFor();
    });
});

test("a drag turns a world in space", async () => {
    await site.visit({ hash: shareLineOf("salt", "view.turn=10") }, async (page) => {
        await pause(page);
        const turnOf = async () => Number(/\nturn = (.*)/.exec(desktopScene(await copyLink(page)))?.[1]);
        const [before, picture] = [await turnOf(), await visitor.lookUntilChanged(page)];
        await button(page, "Dismiss").click();
        await drag(page, [100, 200], [160, 200], [220, 200]);
        await visitor.lookUntilChanged(page, picture);
        assert(Math.abs((await turnOf()) - before) > 10);
    });
});

test("a first visit downloads under 1.5 MB, even from a host that compresses nothing", async () => {
    await site.visit({}, async (page) => {
        await visitor.seeParticlesMove(page);
        const sizes = () => performance.getEntries().map((entry) => Number(Reflect.get(entry, "encodedBodySize") ?? 0));
        const all = [...(await page.evaluate(sizes)), ...((await page.workers()[0]?.evaluate(sizes)) ?? [])];
        const bytes = all.reduce((sum, size) => sum + size);
        assert(bytes > 5e5 && bytes < 1.5e6, `it has ${bytes} bytes`);
    });
});
