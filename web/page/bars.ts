import type { Control } from "#core";

import { hasModifier, make } from "./dom.ts";

type Slide = (control: Control, place: number) => void;

/** How far each key moves a slider, as a share of its length. */
const keySteps: Record<string, number> = {
    ArrowLeft: -0.02,
    ArrowDown: -0.02,
    ArrowRight: 0.02,
    ArrowUp: 0.02,
    PageDown: -0.1,
    PageUp: 0.1,
    Home: -1,
    End: 1,
};

/** Once a finger has gone this many pixels, its main direction says whether it slides, or scrolls the panel. */
const touchSlack = 6;

const numbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 4, useGrouping: false });

function formatValue(value: number): string {
    const isPlain = value === 0 || (Math.abs(value) >= 1e-5 && Math.abs(value) < 1e7);
    return isPlain ? numbers.format(value) : value.toExponential(2);
}

/** A slider or a switch. */
class Bar {
    readonly element: HTMLElement;
    readonly #value = make("span");
    readonly #slide: Slide;
    #control: Control;

    constructor(control: Control, slide: Slide) {
        this.#control = control;
        this.#slide = slide;
        this.element = make("div", { className: "bar" }, make("span", {}, control.label), this.#value);
        this.element.setAttribute("role", control.isSwitch ? "switch" : "slider");
        this.element.setAttribute("aria-label", control.label);
        if (control.isSwitch) this.#listenAsSwitch();
        else this.#listenAsSlider();
    }

    show(control: Control): void {
        this.#control = control;
        const bar = this.element;
        bar.tabIndex = 0;
        bar.title = control.whyFaint ?? control.help;
        bar.setAttribute("aria-disabled", String(control.whyFaint !== undefined && control.offer === undefined));
        if (control.isSwitch) {
            bar.setAttribute("aria-checked", String(control.value !== 0));
            return;
        }
        this.#value.textContent = formatValue(control.value);
        bar.setAttribute("aria-valuetext", formatValue(control.value));
        bar.setAttribute("aria-valuenow", (100 * control.place).toFixed());
        bar.style.setProperty("--from", `${100 * Math.min(control.origin, control.place)}%`);
        bar.style.setProperty("--to", `${100 * Math.max(control.origin, control.place)}%`);
    }

    #moveTo(place: number): void {
        this.#slide(this.#control, place);
    }

    #listenAsSwitch(): void {
        this.element.onclick = () => this.#moveTo(1 - this.#control.place);
        this.element.onkeydown = (event) => {
            if (event.key !== " " && event.key !== "Enter") return;
            event.preventDefault();
            this.element.click();
        };
    }

    #listenAsSlider(): void {
        const bar = this.element;
        const follow = (event: MouseEvent) => {
            const { left, width } = bar.getBoundingClientRect();
            this.#moveTo((event.clientX - left) / width);
        };
        bar.onpointerdown = (press) => {
            if (press.button !== 0) return;
            bar.setPointerCapture(press.pointerId);
            let isSliding = press.pointerType !== "touch";
            if (isSliding) follow(press);
            let isScrolling = false;
            bar.onpointermove = bar.onpointerup = (move) => {
                const [across, down] = [Math.abs(move.clientX - press.clientX), Math.abs(move.clientY - press.clientY)];
                isScrolling ||= !isSliding && down > Math.max(across, touchSlack);
                isSliding ||= !isScrolling && across > Math.max(down, touchSlack);
                if (isSliding || (move.type === "pointerup" && !isScrolling)) follow(move);
            };
        };
        bar.onlostpointercapture = () => (bar.onpointermove = bar.onpointerup = null);

        bar.onkeydown = (event) => {
            const step = keySteps[event.key];
            if (!step || hasModifier(event)) return;
            event.preventDefault();
            const { place, value } = this.#control;
            this.#moveTo(place + step);
            if (this.#control.value === value) this.#moveTo(place + 2 * step); // Values are rounded, and 0 is wide.
        };
    }
}

/** A column of bars. Each lives on while its key does, so that a drag or the focus survives an update. */
export class Bars {
    readonly #parent: HTMLElement;
    readonly #slide: Slide;
    #bars: Bar[] = [];
    #keys = "";

    constructor(parent: HTMLElement, slide: Slide) {
        this.#parent = parent;
        this.#slide = slide;
    }

    show(controls: Control[]): void {
        const keys = controls.map((control) => control.key).join();
        if (keys !== this.#keys) {
            this.#keys = keys;
            this.#bars = controls.map((control) => new Bar(control, this.#slide));
            this.#parent.replaceChildren(...this.#bars.map((bar) => bar.element));
        }
        controls.forEach((control, index) => this.#bars[index]?.show(control));
    }
}
