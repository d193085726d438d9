import type { Box, Frame, Vec2 } from "#core";

import type { Backstage } from "./backstage.ts";
import { element, placeAt } from "./dom.ts";

/** Finer pixels than this many to a CSS pixel cost a phone much, and are not seen in a glow. */
const mostDensity = 2;

/** In CSS pixels. Brushes and the reach of a click are measured in these. */
export const textHeight = 16;

/** The picture's place on the page. Points are in CSS pixels from its top left corner. */
export class Stage {
    readonly area = element("world");
    readonly #backstage: Backstage;
    #density = 1;

    constructor(backstage: Backstage) {
        this.#backstage = backstage;
        new ResizeObserver(() => this.sendSize()).observe(this.area);
    }

    get middle(): Vec2 {
        return { x: this.area.clientWidth / 2, y: this.area.clientHeight / 2 };
    }

    sendSize(): void {
        this.#density = Math.min(devicePixelRatio, mostDensity);
        const pixels = (length: number) => Math.max(1, Math.round(length * this.#density));
        const size = { x: pixels(this.area.clientWidth), y: pixels(this.area.clientHeight) };
        this.#backstage.send("resize", size, textHeight * this.#density);
    }

    pixelOf({ x, y }: Vec2): Vec2 {
        return this.wayOf({ x, y: y - this.area.clientHeight });
    }

    wayOf({ x, y }: Vec2): Vec2 {
        return { x: x * this.#density, y: -y * this.#density };
    }

    show({ walls, ring }: Frame): void {
        placeAt(element("walls"), walls && this.#rectOf(walls));
        placeAt(element("ring"), ring && this.#rectOf(ring));
    }

    #rectOf({ corner, size }: Box): DOMRect {
        const [x = 0, y = 0, width = 0, height = 0] = [corner.x, corner.y, size.x, size.y].map(
            (pixels) => pixels / this.#density,
        );
        return new DOMRect(x, this.area.clientHeight - y - height, width, height);
    }
}
