import type { Disc, Vec2 } from "#core";

import { element, placeAt } from "./dom.ts";
import type { Picture } from "./picture.ts";
import { isForThePage } from "./shortcuts.ts";

/** The brush's radius, as a share of the picture's shorter side. */
const brushShare = 0.13;

const keyPan = 48;
const keyZoom = 1.25;
const arrows: Record<string, Vec2> = {
    ArrowLeft: { x: keyPan, y: 0 },
    ArrowRight: { x: -keyPan, y: 0 },
    ArrowUp: { x: 0, y: keyPan },
    ArrowDown: { x: 0, y: -keyPan },
};
const zooms: Record<string, number> = { "+": keyZoom, "=": keyZoom, "-": 1 / keyZoom };

function pointOf(event: MouseEvent): Vec2 {
    return { x: event.offsetX, y: event.offsetY };
}

/** Pan, zoom and the brush, by mouse, touch and keyboard. */
export class Gestures {
    readonly #picture: Picture;
    readonly #pointers = new Map<number, Vec2>();
    #isBrushChosen = false;
    #stirring: Vec2 | null = null;
    #hovering: Vec2 | null = null;

    constructor(picture: Picture) {
        this.#picture = picture;
        const canvas = picture.canvas;
        canvas.onpointerdown = (event) => this.#press(event);
        canvas.onpointermove = (event) => this.#move(event);
        canvas.onlostpointercapture = (event) => {
            this.#pointers.delete(event.pointerId);
            this.#stirring = null;
        };
        canvas.onpointerleave = () => (this.#hovering = null);
        canvas.oncontextmenu = (event) => event.preventDefault();
        canvas.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });

        addEventListener("keydown", (event) => this.#pressKey(event));
        addEventListener("keyup", (event) => {
            if (event.key.toLowerCase() === "s") this.#stirring = null;
        });
        addEventListener("blur", () => (this.#stirring = null));
        element("stir").onclick = () => {
            this.#isBrushChosen = canvas.classList.toggle("stirs");
            element("stir").setAttribute("aria-pressed", String(this.#isBrushChosen));
        };
        element("fit").onclick = () => picture.fit();
    }

    /** Moves the brush's ring, and returns the part of the world that is being stirred. */
    updateBrush(): Disc | null {
        const { x: halfWidth, y: halfHeight } = this.#picture.middle;
        const radius = 2 * Math.min(halfWidth, halfHeight) * brushShare;
        const ring = this.#stirring ?? (this.#isBrushChosen ? this.#hovering : null);
        placeAt(element("brush"), ring && new DOMRect(ring.x - radius, ring.y - radius, 2 * radius, 2 * radius));
        return this.#stirring && this.#picture.discAt(this.#stirring, radius);
    }

    #press(event: PointerEvent): void {
        this.#picture.canvas.setPointerCapture(event.pointerId);
        this.#pointers.set(event.pointerId, pointOf(event));
        const wantsOtherTool = event.button !== 0 || event.shiftKey;
        this.#stirring = this.#pointers.size === 1 && this.#isBrushChosen !== wantsOtherTool ? pointOf(event) : null;
    }

    #move(event: PointerEvent): void {
        const to = pointOf(event);
        const from = this.#pointers.get(event.pointerId);
        this.#hovering = event.pointerType === "touch" ? null : to;
        if (this.#stirring) this.#stirring = to;
        if (!from) return;
        this.#pointers.set(event.pointerId, to);
        if (this.#stirring) return;

        const share = 1 / this.#pointers.size;
        this.#picture.pan({ x: (to.x - from.x) * share, y: (to.y - from.y) * share });
        const other = [...this.#pointers.values()].find((point) => point !== to);
        if (other) {
            const gapTo = (point: Vec2) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
            this.#picture.zoom(gapTo(to) / gapTo(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
        }
    }

    #scroll(event: WheelEvent): void {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
        const isPinch = event.ctrlKey && Math.abs(pixels) < 50; // A touchpad's pinch comes as small turns with Ctrl.
        this.#picture.zoom(Math.exp(-pixels * (isPinch ? 0.01 : 0.002)), pointOf(event));
    }

    #pressKey(event: KeyboardEvent): void {
        if (!isForThePage(event)) return;
        const pan = event.target === document.body || event.target === this.#picture.canvas ? arrows[event.key] : null;
        const zoom = zooms[event.key];
        if (pan) this.#picture.pan(pan);
        else if (zoom) this.#picture.zoom(zoom, this.#picture.middle);
        else if (event.key.toLowerCase() === "s") this.#stirring ??= this.#hovering ?? this.#picture.middle;
        else return;
        event.preventDefault();
    }
}
