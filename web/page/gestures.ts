import type { Vec2 } from "#core";

import type { Backstage } from "./backstage.ts";
import { element, placeAt } from "./dom.ts";
import { isForThePage } from "./shortcuts.ts";
import { type Stage, textHeight } from "./stage.ts";
import type { Tools } from "./tools.ts";

/** A finger draws only after this many milliseconds, since a second may come to pinch. */
const pinchWait = 90;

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

/** Passes the mouse, fingers and keys on the world to the worker. */
export class Gestures {
    readonly #backstage: Backstage;
    readonly #stage: Stage;
    readonly #tools: Tools;
    readonly #pointers = new Map<number, Vec2>();
    #button: "left" | "other" | null = null;
    /** A finger's press that has not been passed on yet. */
    #held: { at: Vec2; timer: ReturnType<typeof setTimeout> } | null = null;
    #isPinching = false;
    #cursor: Vec2 | null = null;
    #brushRadius = 0;

    constructor(backstage: Backstage, stage: Stage, tools: Tools) {
        this.#backstage = backstage;
        this.#stage = stage;
        this.#tools = tools;
        const area = stage.area;
        area.onpointerdown = (event) => this.#press(event);
        area.onpointermove = (event) => this.#move(event);
        area.onlostpointercapture = (event) => this.#lift(event);
        area.onpointerleave = () => this.#moveCursor(null);
        area.oncontextmenu = (event) => event.preventDefault();
        area.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });

        addEventListener("keydown", (event) => this.#pressKey(event));
        addEventListener("keyup", (event) => {
            if (event.key.toLowerCase() === "s") this.#letGo(null);
        });
        addEventListener("blur", () => this.#letGo(null));
        element("fit").onclick = () => backstage.send("fit");
    }

    /** In heights of text. */
    showBrush(radius: number): void {
        this.#brushRadius = radius * textHeight;
        this.#moveCursor(this.#cursor);
    }

    #moveCursor(to: Vec2 | null): void {
        this.#cursor = to;
        const radius = this.#brushRadius;
        placeAt(
            element("brush"),
            to && radius > 0 ? new DOMRect(to.x - radius, to.y - radius, 2 * radius, 2 * radius) : null,
        );
    }

    #point(at: Vec2 | null): void {
        this.#backstage.send("point", at && this.#stage.pixelOf(at), this.#button === "left", this.#button === "other");
    }

    #hold(at: Vec2, button: "left" | "other", passingTool?: string): void {
        this.#tools.send(passingTool);
        this.#button = button;
        this.#point(at);
    }

    #letGo(at: Vec2 | null): void {
        if (!this.#button) return;
        this.#button = null;
        this.#point(at);
        this.#tools.send();
    }

    #press(event: PointerEvent): void {
        const at = pointOf(event);
        this.#stage.area.setPointerCapture(event.pointerId);
        this.#pointers.set(event.pointerId, at);
        this.#isPinching = this.#pointers.size > 1;
        if (this.#isPinching) {
            clearTimeout(this.#held?.timer);
            this.#held = null;
            this.#letGo(null);
        } else if (event.pointerType === "touch") {
            this.#held = { at, timer: setTimeout(() => this.#passOnPress(), pinchWait) };
        } else {
            this.#hold(at, event.button === 0 ? "left" : "other", event.shiftKey ? "Stir" : undefined);
        }
    }

    #passOnPress(): void {
        if (!this.#held) return;
        clearTimeout(this.#held.timer);
        this.#hold(this.#held.at, "left");
        this.#held = null;
        this.#pointers.forEach((at) => this.#point(at));
    }

    #move(event: PointerEvent): void {
        const to = pointOf(event);
        const from = this.#pointers.get(event.pointerId);
        this.#moveCursor(this.#isPinching ? null : to);
        if (this.#button) this.#point(to);
        if (!from) return;
        this.#pointers.set(event.pointerId, to);
        if (!this.#isPinching) return;

        const share = 1 / this.#pointers.size;
        this.#backstage.send("pan", this.#stage.wayOf({ x: (to.x - from.x) * share, y: (to.y - from.y) * share }));
        const other = [...this.#pointers.values()].find((point) => point !== to);
        if (other) {
            const gapTo = (point: Vec2) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
            this.#zoom(gapTo(to) / gapTo(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
        }
    }

    #lift({ pointerId }: PointerEvent): void {
        this.#passOnPress();
        this.#letGo(this.#pointers.get(pointerId) ?? null);
        this.#pointers.delete(pointerId);
        this.#isPinching &&= this.#pointers.size > 0;
    }

    #zoom(factor: number, about: Vec2): void {
        this.#backstage.send("zoom", factor, this.#stage.pixelOf(about));
    }

    #scroll(event: WheelEvent): void {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
        const isPinch = event.ctrlKey && Math.abs(pixels) < 50; // A touchpad's pinch comes as small turns with Ctrl.
        this.#zoom(Math.exp(-pixels * (isPinch ? 0.01 : 0.002)), pointOf(event));
    }

    #pressKey(event: KeyboardEvent): void {
        if (!isForThePage(event)) return;
        const pan = event.target === document.body || event.target === this.#stage.area ? arrows[event.key] : null;
        const zoom = zooms[event.key];
        if (pan) this.#backstage.send("pan", this.#stage.wayOf(pan));
        else if (zoom) this.#zoom(zoom, this.#stage.middle);
        else if (event.key.toLowerCase() !== "s") return;
        else if (!this.#button) this.#hold(this.#cursor ?? this.#stage.middle, "left", "Stir");
        event.preventDefault();
    }
}
