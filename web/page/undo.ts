import { element } from "./dom.ts";

/** A scene that was left. */
export interface Earlier {
    text: string;
    /** It was left for another world, and not by an edit. */
    isOtherWorld: boolean;
}

const mostEntries = 500;

/** The scenes that Undo and Previous world lead back to. The edits of one press or drag are undone as one. */
export class Undo {
    readonly #entries: Earlier[] = [];
    readonly #undo = element("undo", HTMLButtonElement);
    readonly #back = element("back", HTMLButtonElement);
    #current = "";
    #isInGesture = false;

    constructor(returnTo: (earlier: Earlier) => void) {
        const popFrom = (index: number) => {
            const [earlier] = this.#entries.splice(index);
            if (!earlier) return;
            this.#current = earlier.text;
            this.#showButtons();
            returnTo(earlier);
        };
        this.#undo.onclick = () => popFrom(-1);
        this.#back.onclick = () => popFrom(this.#entries.findLastIndex((entry) => entry.isOtherWorld));
        addEventListener("pointerdown", () => (this.#isInGesture = false), true);
        addEventListener("keydown", ({ repeat }) => (this.#isInGesture &&= repeat), true);
    }

    /** Call it with each scene that is shown. */
    note(text: string, isOtherWorld: boolean): void {
        if (text === this.#current) return;
        if (this.#current && (isOtherWorld || !this.#isInGesture)) {
            this.#entries.push({ text: this.#current, isOtherWorld });
            this.#entries.splice(0, this.#entries.length - mostEntries);
        }
        this.#current = text;
        this.#isInGesture = !isOtherWorld;
        this.#showButtons();
    }

    #showButtons(): void {
        this.#undo.disabled = this.#entries.length === 0;
        this.#back.disabled = !this.#entries.some((entry) => entry.isOtherWorld);
    }
}
