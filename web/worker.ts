// Runs and draws the world, off the page's thread.

import type { Core, Page, PageCalls, Vec2 } from "#core";

import { loadCore } from "./load_core.ts";
import type { Call, Calls, Report, Start } from "./protocol.ts";

/** Calls are answered between spells of steps of about this many seconds. */
const spell = 0.004;

/** After a picture, steps get at least this many times as long as it took. */
const stepsPerDrawing = 1.5;

/** A page that has had no picture for this many milliseconds is hidden, and its world waits for it. */
const patience = 1000;

function report(message: Report): void {
    self.postMessage(message);
}

class Stagehand implements Omit<Calls, keyof PageCalls> {
    readonly #core: Core;
    readonly #page: Page;
    readonly #canvas: OffscreenCanvas;
    /** Unlike a timer, which waits 4 ms at least, a message comes back at once. */
    readonly #wake = new MessageChannel();
    #isAwake = false;
    #timer: ReturnType<typeof setTimeout> | undefined;
    #drawnAt = performance.now();
    #nextDrawing = 0;
    #mustDraw = true;
    #reported = "";

    constructor(core: Core, canvas: OffscreenCanvas) {
        this.#core = core;
        this.#page = new core.Page();
        this.#canvas = core.specialHTMLTargets.world = canvas;
        this.#wake.port1.onmessage = () => this.#work();
        canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // This asks for it back.
            this.#page.detach();
            const reason = "The browser has reset its graphics. If the picture does not come back, reload the page.";
            report({ kind: "cover", reason });
        });
        canvas.addEventListener("webglcontextrestored", () => this.#attach());
        this.#attach();
        this.#animate();
    }

    async answer({ id, name, args }: Call): Promise<void> {
        const target = name in this ? this : this.#page;
        const result: unknown = Reflect.apply(Reflect.get(target, name) as () => unknown, target, args);
        this.#reportNews();
        this.#wakeUp();
        report({ kind: "answer", id, result: await result });
    }

    ping(): void {
        // The answer is all that is wanted.
    }

    choices() {
        return this.#core.choices();
    }

    resize(pixels: Vec2, textHeight: number): void {
        Object.assign(this.#canvas, { width: pixels.x, height: pixels.y });
        this.#page.resize(pixels, textHeight);
        this.#mustDraw = true;
        this.#draw(); // Resizing has wiped it.
    }

    async picture() {
        const snapshot = this.#page.snapshot();
        this.#page.frame(0, true); // A canvas can be read only just after it was drawn.
        const png = await (await this.#canvas.convertToBlob()).arrayBuffer();
        return snapshot && this.#core.pictureWith(new Uint8Array(png), snapshot);
    }

    #attach(): void {
        const { ok, message } = this.#page.attach();
        this.#mustDraw = true;
        report({ kind: "cover", reason: ok ? null : message });
    }

    #animate(): void {
        requestAnimationFrame(() => this.#animate());
        if (performance.now() >= this.#nextDrawing) this.#draw();
    }

    #draw(): void {
        const start = performance.now();
        const frame = this.#page.frame((start - this.#drawnAt) / 1000, this.#mustDraw);
        const text = JSON.stringify(frame);
        if (frame && text !== this.#reported) report({ kind: "frame", frame });
        this.#reported = text;
        this.#mustDraw &&= !frame;
        this.#drawnAt = start;
        this.#reportNews();
        this.#nextDrawing = start + Math.min((1 + stepsPerDrawing) * (performance.now() - start), patience / 2);
        this.#wakeUp();
    }

    #reportNews(): void {
        const news = this.#page.takeNews();
        if (news.panel || news.notices.length > 0 || news.showsHistory) report({ kind: "news", news });
    }

    #wakeUp(): void {
        clearTimeout(this.#timer);
        if (!this.#isAwake) this.#wake.port2.postMessage(null);
        this.#isAwake = true;
    }

    #work(): void {
        this.#isAwake = false;
        const wait = this.#page.work(spell);
        if (performance.now() - this.#drawnAt > patience || wait === Infinity) return;
        if (wait === 0) this.#wakeUp();
        else this.#timer = setTimeout(() => this.#wakeUp(), Math.ceil(1000 * wait));
    }
}

self.onmessage = ({ data: { module, canvas } }: MessageEvent<Start>) => {
    const ready = loadCore(module).then((core) => new Stagehand(core, canvas));
    self.onmessage = ({ data: call }: MessageEvent<Call>) => {
        ready.then((stagehand) => stagehand.answer(call)).catch(reportError);
    };
};
