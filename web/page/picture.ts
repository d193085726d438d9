import type { Core, Disc, PageScene, PageCanvas, Vec2 } from "#core";

import type { Reply } from "../protocol.ts";
import { element, placeAt } from "./dom.ts";
import { cover } from "./notices.ts";

/** Finer pixels than this many to a CSS pixel cost a phone much, and are not seen in a glow. */
const mostDensity = 2;

/** The canvas. Points are in CSS pixels from its top left corner. */
export class Picture {
    readonly canvas = element("world", HTMLCanvasElement);
    readonly #drawing: PageCanvas;
    #density = 1;
    #isStale = true;
    #isLost = false;
    #drawnAt = 0;
    #steppedAt = 0;

    /** Throws an Error for the user if the browser cannot draw. */
    constructor(core: Core) {
        this.#drawing = new core.PageCanvas();
        const attached = this.#drawing.attach("#world");
        if (!attached.ok) throw new Error(attached.message);

        this.canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // This asks for it back.
            this.#drawing.detach();
            this.#isLost = true;
            cover("The browser has reset its graphics. The picture will be back in a moment; if not, reload the page.");
        });
        this.canvas.addEventListener("webglcontextrestored", () => {
            const { ok, message } = this.#drawing.attach("#world");
            this.#isLost = !ok;
            this.#isStale = true;
            cover(ok ? null : message);
        });
    }

    get middle(): Vec2 {
        return { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 };
    }

    showScene(scene: PageScene, restarts: boolean): void {
        if (restarts) this.#drawing.begin(scene);
        else this.#drawing.update(scene);
        this.#isStale = true;
    }

    showReply({ particles, step, stepAge }: Reply): void {
        if (!particles) return;
        this.#drawing.show(particles, step);
        this.#steppedAt = performance.now() - 1000 * stepAge;
        this.#isStale = true;
    }

    fit(): void {
        this.#drawing.resetCamera();
        this.#isStale = true;
    }

    pan(by: Vec2): void {
        this.#drawing.pan({ x: by.x * this.#density, y: -by.y * this.#density });
        this.#isStale = true;
    }

    zoom(factor: number, about: Vec2): void {
        this.#drawing.zoom(factor, this.#pixelOf(about));
        this.#isStale = true;
    }

    /** The part of the world under a circle. */
    discAt(point: Vec2, radius: number): Disc {
        const centre = this.#drawing.toWorld(this.#pixelOf(point));
        const rim = this.#drawing.toWorld(this.#pixelOf({ x: point.x + radius, y: point.y }));
        return { centre, radius: rim.x - centre.x };
    }

    /** Draws, unless the world is paused and nothing has changed. */
    draw(isPaused: boolean): void {
        const now = performance.now();
        const seconds = isPaused ? 0 : (now - this.#drawnAt) / 1000;
        this.#drawnAt = now;
        this.#matchSize();
        if (this.#isLost || (isPaused && !this.#isStale)) return;
        this.#isStale = false;

        const { ok, message } = this.#drawing.draw(seconds, isPaused ? Infinity : (now - this.#steppedAt) / 1000);
        if (!ok || !element("cover").hidden) cover(ok ? null : message);
        this.#placeWalls();
    }

    #pixelOf(point: Vec2): Vec2 {
        return { x: point.x * this.#density, y: this.canvas.height - point.y * this.#density };
    }

    #matchSize(): void {
        const canvas = this.canvas;
        this.#density = Math.min(devicePixelRatio, mostDensity);
        const width = Math.max(1, Math.round(canvas.clientWidth * this.#density));
        const height = Math.max(1, Math.round(canvas.clientHeight * this.#density));
        if (width !== canvas.width || height !== canvas.height) {
            Object.assign(canvas, { width, height });
            this.#isStale = true;
        }
        this.#drawing.resize({ x: width, y: height });
    }

    #placeWalls(): void {
        const walls = this.#drawing.walls();
        let box = null;
        if (walls) {
            const { corner, size } = walls;
            const pixels = [corner.x, this.canvas.height - corner.y - size.y, size.x, size.y];
            box = new DOMRect(...pixels.map((length) => length / this.#density));
        }
        placeAt(element("walls"), box);
    }
}
