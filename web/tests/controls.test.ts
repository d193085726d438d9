import assert from "node:assert/strict";
import { after, test } from "node:test";

import type { Page } from "playwright-core";

import { desktopLine, desktopScene, shareLineOf } from "./core.ts";
import { Site } from "./site.ts";
import { button, pause, shownValue, slider, touch, waitForText } from "./visitor.ts";

const site = await Site.start();
after(() => site.stop());

const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const small = desktopLine("--recipe", "classic", "--seed", "7");

function seeTitle(page: Page, name: string | RegExp): Promise<void> {
    return page.getByRole("heading", { name }).waitFor();
}

test("two presses at one place both give new rules, and Undo and Previous world lead back", async () => {
    await site.visit({ hash: shareLineOf("cluster") }, async (page) => {
        await pause(page);
        const first = desktopScene(page.url());
        const box = await button(page, "New rules").boundingBox();
        assert(box);
        const names = new Set<string>();
        for (let press = 0; press < 2; ++press) {
            await page.mouse.click(box.x + 10, box.y + 10);
            names.add(await page.locator("h1").innerText());
        }
        assert.equal(names.size, 2);
        assert.deepEqual(await button(page, "New rules").boundingBox(), box);

        await slider(page, "Strength").press("End");
        await slider(page, "Strength").press("Home");
        await page.keyboard.press("ControlOrMeta+z");
        assert.equal(await shownValue(page, "Strength"), 50);
        await button(page, "Previous world").click();
        await button(page, "Undo").click();
        await seeTitle(page, "Cluster");
        assert.equal(desktopScene(page.url()), first);
        assert(await button(page, "Undo").isDisabled());
    });
});

test("Back closes the gallery, and returns to the world that stood in for a cut link", async () => {
    await site.visit({ hash: small.slice(0, 200) }, async (page) => {
        await pause(page);
        await page.reload();
        await waitForText(page, "the share line is cut short");
        await button(page, "Gallery").click();
        await page.getByRole("button", { name: /^Cluster/ }).click();
        await button(page, "Gallery").click();
        await page.goBack();
        await page.getByRole("dialog").waitFor({ state: "hidden" });
        await seeTitle(page, "Cluster");
        await page.goBack();
        await seeTitle(page, "Shallows");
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
        const y = ((await slider(page, "Gravity").boundingBox())?.y ?? 0) + 10;
        await touch(page, ...[0, 1, 2, 3].map((step): [number, number][] => [[100 + 7 * step, y - 17 * step]]));
        assert.equal(await shownValue(page, "Gravity"), gravity);
    });
});

test("what is no scene is called so", async () => {
    await site.visit({ hash: small }, async (page) => {
        await pause(page);
        for (const [name, buffer] of Object.entries({
            "a.gif": Buffer.alloc(3.5e6, "GIF89a\x01\xff", "latin1"),
            "a.pdf": Buffer.from("%PDF-1.7\n%\xe2\xe3\n1 0 obj\n<</Type/Catalog>>", "latin1"),
            "a.txt": Buffer.from("Look at this!"),
        })) {
            await page.setInputFiles("#file", { name, mimeType: "application/octet-stream", buffer });
            await waitForText(page, `${name}: this is not a scene`);
        }
    });
});

test("a damaged module is not blamed on the browser", async () => {
    const prepare = () => (window.fetch = () => Promise.resolve(new Response("<html>Not found</html>")));
    await site.visit({ prepare }, (page) => waitForText(page, "core.wasm is damaged"));
});
