import type { Outcome, ParticleType, PageScene, SceneSummary } from "#core";

import { Bars } from "./bars.ts";
import { element, hasModifier, make } from "./dom.ts";

/** Dragging a cell up by this many pixels takes its attraction along the whole of its slider. */
const dragLength = 240;
const dragSlack = 3;

const arrows: Record<string, [rows: number, columns: number]> = {
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
};

function dotOf(type: ParticleType): HTMLElement {
    const dot = make("span", { className: "dot", title: type.name });
    dot.style.background = type.color;
    return dot;
}

/** The table of pairs, and the sliders of the chosen cell. */
export class Matrix {
    readonly #scene: PageScene;
    readonly #onEdit: (outcome: Outcome) => void;
    readonly #grid = element("matrix");
    readonly #bars = new Bars(element("cell-controls"), ({ key }, place) => this.#slide(key, place));
    #types: ParticleType[] = [];
    #cells: HTMLElement[] = [];
    #row = 0;
    #column = 0;

    constructor(scene: PageScene, onEdit: (outcome: Outcome) => void) {
        this.#scene = scene;
        this.#onEdit = onEdit;
        this.#grid.onkeydown = (event) => {
            const move = arrows[event.key];
            if (!move || hasModifier(event)) return;
            event.preventDefault();
            this.#choose(this.#row + move[0], this.#column + move[1])?.focus();
        };
    }

    show({ types, tones, pullColor, pushColor }: SceneSummary): void {
        element("table").hidden = tones.length === 0;
        element("table").style.setProperty("--pull", pullColor);
        element("table").style.setProperty("--push", pushColor);
        if (JSON.stringify(types) !== JSON.stringify(this.#types)) this.#build(types);
        this.#cells.forEach((cell, index) => {
            const tone = tones[index] ?? 0;
            cell.className = tone < 0 ? "push" : "pull";
            cell.style.setProperty("--tone", `${(100 * Math.abs(tone)).toFixed(1)}%`);
        });
        this.#choose(this.#row, this.#column);
    }

    #build(types: ParticleType[]): void {
        this.#types = types;
        this.#cells = [];
        this.#grid.style.setProperty("--types", String(types.length));
        this.#grid.replaceChildren(make("span"), ...types.map(dotOf));
        types.forEach((feeler, row) => {
            const cells = types.map((source, column) => {
                const cell = make("div", { title: `How ${feeler.name} feels ${source.name}` });
                cell.setAttribute("role", "radio");
                cell.onclick = () => this.#choose(row, column);
                cell.onpointerdown = (press) => {
                    if (press.pointerType === "touch" || press.button !== 0) return; // A finger scrolls the panel.
                    this.#choose(row, column);
                    this.#drag(cell, press);
                };
                return cell;
            });
            this.#grid.append(dotOf(feeler), ...cells);
            this.#cells.push(...cells);
        });
    }

    #drag(cell: HTMLElement, press: PointerEvent): void {
        const [attraction] = this.#scene.cell(this.#row, this.#column);
        if (!attraction) return;
        let isDragging = false;
        cell.setPointerCapture(press.pointerId);
        cell.onpointermove = (move) => {
            const rise = press.clientY - move.clientY;
            isDragging ||= Math.abs(rise) > dragSlack;
            if (isDragging) this.#slide(attraction.key, attraction.place + rise / dragLength);
        };
        cell.onlostpointercapture = () => (cell.onpointermove = null);
    }

    #slide(key: string, place: number): void {
        this.#onEdit(this.#scene.slideCell(key, this.#row, this.#column, place));
    }

    /** Chooses the nearest cell that there is, and returns it. */
    #choose(row: number, column: number): HTMLElement | undefined {
        const size = this.#types.length;
        this.#row = Math.max(0, Math.min(row, size - 1));
        this.#column = Math.max(0, Math.min(column, size - 1));
        const chosen = this.#cells[this.#row * size + this.#column];
        for (const cell of this.#cells) {
            cell.tabIndex = cell === chosen ? 0 : -1;
            cell.setAttribute("aria-checked", String(cell === chosen));
        }
        const named = (type?: ParticleType) => (type ? [dotOf(type), make("bdi", {}, type.name)] : []);
        const [feeler, source] = [this.#types[this.#row], this.#types[this.#column]];
        element("cell-name").replaceChildren("How ", ...named(feeler), " feels ", ...named(source));
        this.#bars.show(this.#scene.cell(this.#row, this.#column));
        return chosen;
    }
}
