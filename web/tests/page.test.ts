import assert from "node:assert/strict";
import { after, test } from "node:test";

import { desktop, desktopLine, desktopScene, shareLineOf } from "./core.ts";
import { Site } from "./site.ts";
import * as visitor from "./visitor.ts";
import { button, copyLink, pause, seeParticlesMove, shownValue, slider, waitForText, walls } from "./visitor.ts";

const site = await Site.start();
after(() => site.stop());

/** A small world with walls. */
const boxed = desktopLine("--recipe", "classic", "--seed", "7");

function assertNear(value: number, expected: number): void {
    assert(Math.abs(value - expected) < 1.5, `${value} is not near ${expected}`);
}

test("a visitor sees particles move, moves a slider, reseeds, and sends a link to the same rules", async () => {
    await site.visit({ hash: shareLineOf("shallows") }, async (page) => {
        await seeParticlesMove(page);
        const first = desktopScene(page.url());
        assert.equal(first, desktop("new", "assets/scenes/shallows.toml", "-o", "-"));

        await slider(page, "Asymmetry").click(); // In its middle.
        await page.waitForURL((url) => desktopScene(url.href).includes("\nasymmetry = 0.5\n"));
        await button(page, "New rules").click();
        await page.getByRole("heading", { name: /^food-web/ }).waitFor();
        await slider(page, "eqDist").press("End");
        const link = await copyLink(page);
        const reseeded = desktopScene(link);
        const attractions = /\nattraction = \[.*?\n\]/s;
        assert.notEqual(attractions.exec(reseeded)?.[0], attractions.exec(first)?.[0]);
        assert.match(reseeded, /\nscale = 4.0\n/);

        const table = await page.locator("#table").evaluate((table) => table.getHTML());
        await button(page, "Undo").click();
        await button(page, "Undo").click();
        await page.locator('[aria-label="Asymmetry"][aria-valuetext="0.5"]').waitFor();

        await page.goto("about:blank");
        await page.goto(link);
        await visitor.waitForWorld(page);
        assert.equal(await page.locator("#table").evaluate((table) => table.getHTML()), table);
        assert.equal(await copyLink(page), link);
    });
});

test("a link from the desktop shows the same table, and a cell can be edited with the keyboard", async () => {
    const scene = desktopScene(boxed);
    const rowsOf = (key: string) => {
        const rows = new RegExp(`\\n${key} = (\\[.*?),\\n\\]`, "s").exec(scene)?.[1];
        return JSON.parse(`${rows ?? ""}]`) as number[][];
    };
    await site.visit({ hash: boxed }, async (page) => {
        await pause(page);
        assert.equal(desktopScene(await copyLink(page)), scene);
        const shown = [];
        for (const cell of await page.getByRole("radio").all()) {
            await cell.click();
            await visitor.settle(page);
            shown.push(Number(await page.locator('#table [aria-label="eqDist"]').getAttribute("aria-valuetext")));
        }
        assert.deepEqual(shown, rowsOf("eq_dist").flat());

        await page.getByRole("radio").first().click();
        for (const key of ["ArrowRight", "Tab", "Home"]) await page.keyboard.press(key);
        assert.equal(await shownValue(page, "Attraction"), -2);
        assert.match(desktopScene(await copyLink(page)), /\nattraction = \[\n {2}\[1.0, -2.0, 1.0,/);
    });
});

test("the life cycle's switch offers the change that a world needs, and Mutation is live", async () => {
    await site.visit({ hash: boxed }, async (page) => {
        await visitor.waitForWorld(page);
        await page.getByRole("switch", { name: "Life cycle" }).click();
        await waitForText(page, /cannot work here: with unlimited reach/);
        await page.getByRole("button", { name: /reach/ }).click();
        await page.getByRole("switch", { name: "Life cycle", checked: true }).waitFor();
        await slider(page, "Mutation").press("Home");
        assert.match(desktopScene(await copyLink(page)), /\n\[life_cycle\]\nenabled = true\nmutation = 0.0\n/);
        await seeParticlesMove(page);
    });
});

test("the mouse and the keys pause, respawn, pan and zoom", async () => {
    await site.visit({ hash: boxed }, async (page) => {
        await pause(page);
        const fitted = await walls(page);
        await page.mouse.move(200, 200);
        await page.mouse.down();
        await page.mouse.move(230, 180);
        await page.mouse.up();
        assertNear((await walls(page)).x, fitted.x + 30);
        assertNear((await walls(page)).y, fitted.y - 20);
        await page.keyboard.press("+");
        assertNear((await walls(page)).width, fitted.width * 1.25);
        await page.keyboard.press("f");
        while (Math.abs((await walls(page)).x - fitted.x) > 0.5); // It glides there.
        assertNear((await walls(page)).width, fitted.width);
        await page.keyboard.press("r");
        await waitForText(page, /steps\/s/);
    });
});

test("the brush moves a world that is otherwise still", async () => {
    await site.visit({ hash: shareLineOf("pond", "interaction.gain=0", "view.trails=0") }, async (page) => {
        await waitForText(page, /steps\/s/);
        const still = await visitor.lookUntilChanged(page);
        assert.deepEqual(await visitor.look(page), still);
        await button(page, "Stir").click();
        await page.mouse.move(200, 200);
        await page.mouse.down();
        await visitor.lookUntilChanged(page, still);
    });
});

test("on a phone, fingers pinch and slide", async () => {
    await site.visit({ ...visitor.phone, hash: boxed }, async (page) => {
        await pause(page);
        assert(await page.locator("#panel").evaluate((panel) => panel.scrollWidth <= innerWidth));
        const { width } = await walls(page);
        const fingersApart = (gap: number): [number, number][] => [
            [180 - gap / 2, 150],
            [180 + gap / 2, 150],
        ];
        await visitor.touch(page, fingersApart(80), fingersApart(120), fingersApart(160));
        assertNear((await walls(page)).width, 2 * width);

        await slider(page, "Strength").scrollIntoViewIfNeeded();
        const y = ((await slider(page, "Strength").boundingBox())?.y ?? 0) + 10;
        await visitor.touch(page, [[60, y]], [[260, y]], [[385, y]]);
        assert.equal(await shownValue(page, "Strength"), 50);
    });
});

// A test of its own, since Chromium takes a tap just after a swipe to stop the swipe, and sends no click.
test("on a phone, a finger chooses from the gallery", async () => {
    await site.visit({ ...visitor.phone, hash: boxed }, async (page) => {
        await visitor.waitForWorld(page);
        await button(page, "Gallery").tap();
        await page.getByRole("button", { name: /^Pond/ }).tap();
        await page.getByRole("heading", { name: "Pond" }).waitFor();
    });
});

test("a scene file opens as Windows saves it, and so does a pasted message with a link", async () => {
    await site.visit({ hash: boxed }, async (page) => {
        await visitor.waitForWorld(page);
        const scene = desktop("new", "pond", "--set", "name=Étang", "-o", "-");
        const buffer = Buffer.from(`\ufeff${scene.replaceAll("\n", "\r\n")}`, "utf16le");
        await page.setInputFiles("#file", { name: "mine.toml", mimeType: "text/plain", buffer });
        await page.getByRole("heading", { name: "Étang" }).waitFor();
        await page.waitForURL((url) => desktopScene(url.href) === scene);

        await page.evaluate((text) => navigator.clipboard.writeText(text), `Look: ${site.url}#${boxed} is fun`);
        await page.keyboard.press("ControlOrMeta+v");
        await page.waitForURL((url) => desktopScene(url.href) === desktopScene(boxed));
    });
});

test("names and descriptions from a link stay text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const hash = shareLineOf("pond", `name=${markup}`, `description=<b>bold</b>`, "types.0.name=<i>a</i>");
    await site.visit({ hash }, async (page) => {
        await page.getByRole("heading", { name: markup }).waitFor();
        await waitForText(page, "<b>bold</b>");
        assert.match(await page.locator("#cell-name").innerText(), /<i>a<\/i>/);
        assert.equal(await page.locator("b, i, img[src=x]").count(), 0);
    });
});

test("a damaged link or file is explained, and a world still runs", async () => {
    const hash = boxed.slice(0, 200);
    await site.visit({ hash }, async (page) => {
        await waitForText(page, "This link: the share line is cut short or altered");
        await waitForText(page, "What you see is the page's first world");
        await seeParticlesMove(page);
        assert(page.url().endsWith(hash));
        const buffer = Buffer.from(desktopScene(boxed).replace("\ndrag =", "\ndarg ="));
        await page.setInputFiles("#file", { name: "typo.toml", mimeType: "text/plain", buffer });
        await waitForText(page, /typo.toml.*did you mean "drag"/);
    });
});

test("a world that is too large is explained, and can be tried with fewer particles", async () => {
    await site.visit({ hash: desktopLine("--recipe", "colony", "--particles", "500000") }, async (page) => {
        await waitForText(page, /has 500,000 particles, and the page runs 100,000 at most/);
        await button(page, "Try 10,000").click();
        await waitForText(page, /^10,000 particles/);
    });
});

test("the page answers during a step that takes many seconds, and another world does not wait for it", async () => {
    const slow = [
        "--recipe",
        "colony",
        "--particles",
        "100000",
        "--set",
        "solver.method=direct",
        "--set",
        "view.span=300",
    ];
    await site.visit({ hash: desktopLine(...slow) }, async (page) => {
        await waitForText(page, /^100,000 particles$/);
        await slider(page, "Asymmetry").press("End");
        assert.equal(await slider(page, "Asymmetry").getAttribute("aria-valuenow"), "100");
        const replaced = page.waitForEvent("worker");
        await page.evaluate((hash) => {
            const edited = location.href;
            location.hash = hash;
            history.replaceState(null, "", edited); // As the slider's late write of the address may do.
        }, boxed);
        await replaced;
        await waitForText(page, /^120 particles/);
    });
});

test("a step that cannot be taken pauses the world and says why", async () => {
    await site.visit({ hash: shareLineOf("pond", "interaction.gain=3e38", "world.max_speed=0") }, async (page) => {
        await waitForText(page, /would make a position or a velocity infinite/);
        await waitForText(page, /paused at step/);
    });
});

test("a browser without WebGL 2 is told so", async () => {
    const prepareWorker = () => (OffscreenCanvas.prototype.getContext = () => null);
    await site.visit({ prepareWorker }, (page) => waitForText(page, "this browser has no WebGL 2"));
});

test("a browser that cannot draw into floats still shows the world", async () => {
    const prepareWorker = () => {
        const real = Reflect.get(WebGL2RenderingContext.prototype, "getExtension") as (name: string) => unknown;
        Reflect.set(WebGL2RenderingContext.prototype, "getExtension", function (this: object, name: string) {
            return name.includes("float") ? null : real.call(this, name);
        });
    };
    await site.visit({ prepareWorker, hash: boxed }, seeParticlesMove);
});

test("a lost context recovers", async () => {
    const prepareWorker = () => {
        const real = Reflect.get(OffscreenCanvas.prototype, "getContext") as (...args: unknown[]) => unknown;
        Reflect.set(OffscreenCanvas.prototype, "getContext", function (this: object, ...args: unknown[]) {
            Reflect.set(self, "graphics", real.apply(this, args));
            return Reflect.get(self, "graphics") as unknown;
        });
    };
    await site.visit({ prepareWorker, hash: boxed }, async (page) => {
        await seeParticlesMove(page);
        const [worker] = page.workers();
        assert(worker);
        const graphics = await worker.evaluateHandle(() =>
            (Reflect.get(self, "graphics") as WebGL2RenderingContext).getExtension("WEBGL_lose_context"),
        );
        await graphics.evaluate((context) => context?.loseContext());
        await waitForText(page, "The browser has reset its graphics");
        await graphics.evaluate((context) => context?.restoreContext());
        await page.locator("#cover").waitFor({ state: "hidden" });
        await seeParticlesMove(page);
    });
});
