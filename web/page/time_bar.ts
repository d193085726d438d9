import type { Frame } from "#core";

import type { Backstage } from "./backstage.ts";
import { element, make } from "./dom.ts";

/** Pause, undo, redo and the timeline. */
export class TimeBar {
    readonly #timeline = element("timeline", HTMLInputElement);
    #isHeld = false;
    #marks = "";

    constructor(backstage: Backstage) {
        element("pause").onclick = () => backstage.send("togglePause");
        element("undo").onclick = () => backstage.send("undo");
        element("redo").onclick = () => backstage.send("redo");
        this.#timeline.oninput = () => backstage.send("seek", this.#timeline.valueAsNumber);
        this.#timeline.onpointerdown = () => (this.#isHeld = true);
        this.#timeline.onpointerup = this.#timeline.onpointercancel = () => (this.#isHeld = false);
    }

    show({ isPaused, canUndo, canRedo, time, marks }: Frame): void {
        element("pause").ariaPressed = String(isPaused);
        element("undo", HTMLButtonElement).disabled = !canUndo;
        element("redo", HTMLButtonElement).disabled = !canRedo;
        if (!this.#isHeld) this.#timeline.valueAsNumber = time;
        if (JSON.stringify(marks) === this.#marks) return;
        this.#marks = JSON.stringify(marks);
        const markOf = ({ percent, color }: Frame["marks"][number]) => {
            const mark = make("span");
            Object.assign(mark.style, { left: `${percent}%`, background: color });
            return mark;
        };
        element("marks").replaceChildren(...marks.map(markOf));
    }
}
