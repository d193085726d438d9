// What a visitor does and sees.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import type { Locator, Page } from "playwright-core";

export const phone = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };

export function button(page: Page, name: string): Locator {
    return page.getByRole("button", { name, exact: true });
}

export function slider(page: Page, name: string): Locator {
    return page.getByRole("slider", { name, exact: true }).first();
}

/** Waits until the worker has done all that was asked of it, and the page shows that. */
export async function settle(page: Page): Promise<void> {
    for (let frames = 0; frames < 4; ++frames) {
        await page
            .workers()
            .at(-1)
            ?.evaluate(() => new Promise(requestAnimationFrame));
        await page.evaluate(() => new Promise(requestAnimationFrame));
    }
}

export async function shownValue(page: Page, name: string): Promise<number> {
    await settle(page);
    return Number(await slider(page, name).getAttribute("aria-valuetext"));
}

export async function waitForText(page: Page, text: string | RegExp): Promise<void> {
    await page.getByText(text).filter({ visible: true }).waitFor();
}

export async function waitForWorld(page: Page): Promise<void> {
    await waitForText(page, /[\d,]+ particles(?: ·|$)/);
}

export async function pause(page: Page): Promise<void> {
    await waitForWorld(page);
    await page.keyboard.press("Space");
    await waitForText(page, /paused at step/);
}

export async function copyLink(page: Page): Promise<string> {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await button(page, "Copy link").click();
    await waitForText(page, "Link copied");
    await settle(page); // That may have been the last link's notice.
    return page.evaluate(() => navigator.clipboard.readText());
}

export async function copyMoment(page: Page): Promise<string> {
    await copyLink(page);
    await button(page, "Link to this moment").click();
    await waitForText(page, /It leads to step/);
    return page.evaluate(() => navigator.clipboard.readText());
}

/** The file that a button saves. */
export async function saveBy(page: Page, name: string): Promise<Buffer> {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFile(await download.path());
}

export async function pausedStep(page: Page): Promise<number> {
    await waitForText(page, /paused at step/);
    await settle(page);
    return Number((await page.locator("#status").innerText()).replace(/.*step /, "").replaceAll(",", ""));
}

export async function drag(page: Page, ...points: [x: number, y: number][]): Promise<void> {
    for (const [index, [x, y]] of points.entries()) {
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
        await settle(page);
    }
    await page.mouse.up();
}

export interface Look {
    /** Equal for equal pictures. */
    hash: number;
    /** The share of the pixels that are bright, as particles are. */
    bright: number;
}

/** The world's picture, without what floats over it. */
export function look(page: Page): Promise<Look> {
    return page.evaluate(async () => {
        const world = document.querySelector("canvas");
        const copy = new OffscreenCanvas(world?.width ?? 1, world?.height ?? 1).getContext("2d");
        if (!world || !copy) throw new Error("there is no canvas");
        await new Promise(requestAnimationFrame);
        copy.drawImage(world, 0, 0);
        const pixels = new Uint32Array(copy.getImageData(0, 0, world.width, world.height).data.buffer);
        return {
            hash: pixels.reduce((hash, pixel) => Math.imul(hash, 31) + pixel, 0),
            bright: pixels.filter((pixel) => (pixel & 0x808080) !== 0).length / pixels.length,
        };
    });
}

/** Waits for a picture of particles that is not `before`. */
export async function lookUntilChanged(page: Page, before?: Look): Promise<Look> {
    for (let tries = 0; tries < 500; ++tries) {
        const now = await look(page);
        if (now.hash !== before?.hash && now.bright > 0.002 && now.bright < 0.5) return now;
    }
    assert.fail("the picture is blank, or stays the same");
}

export async function seeParticlesMove(page: Page): Promise<void> {
    await waitForWorld(page);
    await lookUntilChanged(page, await lookUntilChanged(page));
}

/** Where the walls of a world with them are drawn, which tells where the camera is. */
export async function walls(page: Page): Promise<{ x: number; y: number; width: number; height: number }> {
    await settle(page);
    const box = await page.locator("#walls").boundingBox();
    assert(box);
    return box;
}

/** Puts fingers down at the first places, slides them through the others, and lifts them. */
export async function touch(page: Page, ...moments: [x: number, y: number][][]): Promise<void> {
    const screen = await page.context().newCDPSession(page);
    for (const [index, fingers] of moments.entries()) {
        const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
        await screen.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
