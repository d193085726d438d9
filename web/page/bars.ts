import type { Control } from "#core";

import type { Backstage } from "./backstage.ts";
import { hasModifier, make } from "./dom.ts";
import { explain, tell } from "./notices.ts";

/** The presses of an arrow that each key stands for. */
const keySteps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowDown: -1,
    ArrowRight: 1,
    ArrowUp: 1,
    PageDown: -5,
    PageUp: 5,
};
const keyPlaces: Record<string, number> = { Home: 0, End: 1 };

/** A finger slides once it has gone this many pixels sideways, unless it has gone half as many up or down by then. */
const touchSlack = 20;

const numbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 4, useGrouping: false });

function formatValue(value: number): string {
    const isPlain = value === 0 || (Math.abs(value) >= 1e-5 && Math.abs(value) < 1e7);
    return isPlain ? numbers.format(value) : value.toExponential(2);
}

/** A slider or a switch. */
class Bar {
    readonly element: HTMLElement;
    readonly #value = make("span");
    readonly #backstage: Backstage;
    #control: Control;

    constructor(control: Control, backstage: Backstage) {
        this.#control = control;
        this.#backstage = backstage;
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
        this.#fillTo(control.place);
    }

    #fillTo(place: number): void {
        const bar = this.element;
        bar.setAttribute("aria-valuenow", (100 * place).toFixed());
        bar.style.setProperty("--from", `${100 * Math.min(this.#control.origin, place)}%`);
        bar.style.setProperty("--to", `${100 * Math.max(this.#control.origin, place)}%`);
    }

    /** Says why, if it cannot act. */
    #isLive(): boolean {
        const { key, whyFaint, offer } = this.#control;
        if (whyFaint && offer) explain(whyFaint, { label: offer, run: () => this.#backstage.send("acceptOffer", key) });
        else if (whyFaint) tell(whyFaint);
        return !whyFaint;
    }

    #moveTo(place: number): void {
        if (!this.#isLive()) return;
        if (!this.#control.isSwitch) this.#fillTo(Math.min(Math.max(place, 0), 1)); // A step may keep the worker busy.
        this.#backstage.send("slide", this.#control.key, place);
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
        bar.onpointerdown = (press) => {
            if (press.button !== 0) return;
            bar.setPointerCapture(press.pointerId);
            const { left, width } = bar.getBoundingClientRect();
            if (press.pointerType === "touch") {
                this.#followFinger(press, width);
                return;
            }
            bar.onpointermove = ({ clientX }) => this.#moveTo((clientX - left) / width);
            bar.onpointermove(press);
        };
        bar.onlostpointercapture = () => (bar.onpointermove = null);
        bar.onclick = (click) => {
            const { label, help } = this.#control;
            if (click.pointerType === "touch" && this.#isLive())
                tell(`${label}: ${help} Drag it sideways to change it.`);
        };

        bar.onkeydown = (event) => {
            const [presses, place] = [keySteps[event.key], keyPlaces[event.key]];
            if ((presses ?? place) === undefined || hasModifier(event)) return;
            event.preventDefault();
            if (place !== undefined) this.#moveTo(place);
            else if (presses && this.#isLive()) this.#backstage.send("nudge", this.#control.key, presses);
        };
    }

    /** It moves the value from where it is, so that no touch makes it jump. */
    #followFinger(press: PointerEvent, width: number): void {
        const bar = this.element;
        const start = this.#control.place;
        bar.onpointermove = ({ clientX, clientY }) => {
            if (Math.abs(clientY - press.clientY) > touchSlack / 2) {
                bar.onpointermove = null;
            } else if (Math.abs(clientX - press.clientX) > touchSlack) {
                const from = press.clientX + Math.sign(clientX - press.clientX) * touchSlack;
                bar.onpointermove = (move) => this.#moveTo(start + (move.clientX - from) / width);
                this.#moveTo(start + (clientX - from) / width);
            }
        };
    }
}

/** A column of bars. Each lives on while its key does, so that a drag or the focus survives an update. */
export class Bars {
    readonly #parent: HTMLElement;
    readonly #backstage: Backstage;
    #bars: Bar[] = [];
    #keys = "";

    constructor(parent: HTMLElement, backstage: Backstage) {
        this.#parent = parent;
        this.#backstage = backstage;
    }

    show(controls: Control[]): void {
        const keys = controls.map((control) => control.key).join();
        if (keys !== this.#keys) {
            this.#keys = keys;
            this.#bars = controls.map((control) => new Bar(control, this.#backstage));
            this.#parent.replaceChildren(...this.#bars.map((bar) => bar.element));
        }
        controls.forEach((control, index) => this.#bars[index]?.show(control));
    }
}
