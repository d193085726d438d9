import assert from "node:assert/strict";
import { after, test } from "node:test";

import type { Page } from "playwright-core";

import { desktopLine, desktopScene, shareLineOf } from "./core.ts";
import { Site } from "./site.ts";
import {
    button,
    copyLink,
    drag,
    pause,
    pausedStep,
    phone,
    settle,
    shownValue,
    slider,
    touch,
    waitForText,
} from "./visitor.ts";

const site = await Site.start();
after(() => site.stop());

const small = desktopLine("--recipe", "classic", "--seed", "7");
const tent = desktopLine("--recipe", "life", "--particles", "300");

function seeTitle(page: Page, name: string | RegExp): Promise<void> {
    return page.getByRole("heading", { name }).waitFor();
}

test("two presses at one place both give new rules, and Undo leads back to the very moment", async () => {
    await site.visit({ hash: shareLineOf("cluster") }, async (page) => {
        await pause(page);
        const [first, step, entries] = [
            desktopScene(page.url()),
            await pausedStep(page),
            await page.evaluate(() => history.length),
        ];
        const box = await button(page, "New rules").boundingBox();
        assert(box);
        const names = new Set<string>();
        for (let press = 0; press < 2; ++press) {
            await page.mouse.click(box.x + 10, box.y + 10);
            await settle(page);
            names.add(await page.locator("h1").innerText());
        }
        assert.equal(names.size, 2);
        assert.deepEqual(await button(page, "New rules").boundingBox(), box);

        await pause(page);
        await slider(page, "Strength").press("End");
        await slider(page, "Strength").press("Home");
        await settle(page);
        await page.keyboard.press("ControlOrMeta+z");
        assert.equal(await shownValue(page, "Strength"), 50);
        for (let press = 0; press < 3; ++press) await button(page, "Undo").click();
        await seeTitle(page, "Cluster");
        assert.equal(await pausedStep(page), step);
        assert.equal(desktopScene(await copyLink(page)), first);
        assert(await button(page, "Undo").isDisabled());
        assert.equal(await page.evaluate(() => history.length), entries); // So Back and Undo cannot undo each other.
        await button(page, "Redo").click();
        await seeTitle(page, [...names][0] ?? "");
    });
});

test("Back closes the gallery, and so does an error, which it would hide", async () => {
    await site.visit({ hash: small }, async (page) => {
        await pause(page);
        await button(page, "Gallery").click();
        await page.getByRole("button", { name: /^Cluster/ }).click();
        await seeTitle(page, "Cluster");
        await button(page, "Gallery").click();
        await page.goBack();
        await page.getByRole("dialog").waitFor({ state: "hidden" });
        await button(page, "Gallery").click();
        await page.setInputFiles("#file", { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("Hello") });
        await page.getByRole("dialog").waitFor({ state: "hidden" });
        await waitForText(page, "a.txt: this is not a scene");
        await seeTitle(page, "Cluster");
    });
});

test("a control that cannot act says why to a finger, and a slider reaches the world's value", async () => {
    await site.visit({ ...phone, hash: shareLineOf("figure-eight") }, async (page) => {
        await pause(page);
        await slider(page, "Asymmetry").tap({ force: true });
        await waitForText(page, "this world has no law between its types");
        await page.getByRole("switch", { name: "Decay" }).tap();
        await button(page, "Give it half-lives").tap();
        await page.getByRole("switch", { name: "Decay", checked: true }).waitFor();

        await slider(page, "Gravity").press("ArrowLeft");
        const gravity = await shownValue(page, "Gravity");
        assert(gravity > 5e5 && gravity < 1e6);
    });
});

test("no scroll, tap or resting finger edits, and a tap shows the help", async () => {
    await site.visit({ ...phone, hash: small }, async (page) => {
        await pause(page);
        const before = await copyLink(page);
        const strength = async () => {
            await slider(page, "Strength").scrollIntoViewIfNeeded();
            return ((await slider(page, "Strength").boundingBox())?.y ?? 0) + 20;
        };
        await slider(page, "Strength").tap();
        await waitForText(page, /^Strength: .*Drag it sideways/);
        let y = await strength();
        await touch(page, [[300, y]], [[301, y]], [[300, y + 1]]);
        await touch(page, [[100, y]], [[108, y]], [[116, y - 4]], [[119, y - 30]], [[160, y - 60]]);
        y = await strength();
        await touch(page, [[300, y]], [[300, y - 40]], [[300, y - 120]]); // A flick, which the next touch stops.
        await touch(page, [[330, 600]]);
        await page.locator("#panel").evaluate((panel) => panel.scrollTo(0, 0));
        await settle(page);
        assert(await button(page, "Undo").isDisabled());
        assert.equal(await copyLink(page), before);
    });
});

test("the smallest phone sees a slider, and a laptop the sliders of the cell that it chose", async () => {
    const isInSight = async (page: Page, name: string) => {
        const box = await slider(page, name).boundingBox();
        return box !== null && box.y + box.height <= (page.viewportSize()?.height ?? 0) + 1;
    };
    await site.visit({ ...phone, viewport: { width: 375, height: 553 }, hash: shareLineOf("pond") }, async (page) => {
        await pause(page);
        assert(await isInSight(page, "Strength"));
    });
    await site.visit({ viewport: { width: 1280, height: 800 }, hash: tent }, async (page) => {
        await pause(page);
        await page.getByRole("radio").nth(1).click();
        assert(await isInSight(page, "Range"));
    });
});

test("after a click on a control, keys still go to the world", async () => {
    await site.visit({ hash: tent }, async (page) => {
        await pause(page);
        await page.getByRole("switch", { name: "Life cycle" }).click();
        await page.keyboard.press("Space");
        await waitForText(page, /steps\/s/);
        await page.getByRole("switch", { name: "Life cycle", checked: true }).waitFor();

        await page.locator("#recipe").selectOption("classic");
        await page.locator("#recipe").focus();
        await seeTitle(page, /^classic/);
        const name = await page.locator("h1").innerText();
        await page.keyboard.press("g");
        await page.getByRole("heading", { name, exact: true }).waitFor({ state: "hidden" });
        await seeTitle(page, /^classic/);
        await page.keyboard.press("l");
        await page.getByRole("dialog").waitFor();
        assert.equal(await page.locator("#recipe").inputValue(), "classic");
    });
});

test("Core dragged up and back leaves Range as it was", async () => {
    await site.visit({ hash: tent }, async (page) => {
        await pause(page);
        await page.getByRole("radio").first().click();
        const range = await shownValue(page, "Range");
        const box = await slider(page, "Core").boundingBox();
        assert(box);
        const at = (share: number): [number, number] => [box.x + share * box.width, box.y + 10];
        await drag(page, at(0.1), at(0.99));
        assert((await shownValue(page, "Range")) > range);
        await drag(page, at(0.99), at(0.1));
        assert.equal(await shownValue(page, "Range"), range);
    });
});

test("the controls that reasons and descriptions name are there", async () => {
    await site.visit({ hash: shareLineOf("solar-system") }, async (page) => {
        await pause(page);
        await slider(page, "Drag").waitFor();
        await page.getByRole("switch", { name: "Same everywhere" }).waitFor();
        const box = await page.locator("#world").boundingBox();
        assert(box);
        await page.mouse.click(box.width / 2, box.height / 2);
        await page.locator("#card").getByText("Speed").waitFor();
    });
});

test("what is no scene is called so", async () => {
    await site.visit({ hash: small }, async (page) => {
        await pause(page);
        for (const [name, buffer] of Object.entries({
            "a.gif": Buffer.alloc(3.5e6, "GIF89a\x01\xff", "latin1"),
            "a.pdf": Buffer.from("%PDF-1.7\n%\xe2\xe3\n1 0 obj\n<</Type/Catalog>>", "latin1"),
            "a.py": Buffer.from('import corpuscle\nseed = 5\nname = "mine"\n'),
            "a.ini": Buffer.from("[view]\nformat=large\n"),
            "a.txt": Buffer.from("Look at this!"),
        })) {
            await page.setInputFiles("#file", { name, mimeType: "application/octet-stream", buffer });
            await waitForText(page, `${name}: this is not a scene`);
        }
    });
});

test("a damaged module is not blamed on the browser", async () => {
    const prepare = () => (window.fetch = () => Promise.resolve(new Response("<html>Not found</html>")));
    await site.visit({ prepare }, (page) => waitForText(page, "core.bin is damaged"));
});
