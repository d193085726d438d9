import type { Coloured, Panel } from "#core";

import type { Backstage } from "./backstage.ts";
import { Bars } from "./bars.ts";
import { dotOf, element, hasModifier, make } from "./dom.ts";

/** Dragging a cell up by this many pixels takes its attraction along the whole of its slider. */
const dragLength = 240;
const dragSlack = 3;

const arrows: Record<string, [rows: number, columns: number]> = {
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
};

function swatchOf({ color, name }: Coloured): HTMLElement {
    return dotOf(color, name);
}

/** The table of pairs, and the sliders of the chosen cell. */
export class Matrix {
    readonly #backstage: Backstage;
    readonly #grid = element("matrix");
    readonly #bars: Bars;
    #types: Coloured[] = [];
    #cells: HTMLElement[] = [];
    #row = 0;
    #column = 0;

    constructor(backstage: Backstage) {
        this.#backstage = backstage;
        this.#bars = new Bars(element("cell-controls"), backstage);
        this.#grid.onkeydown = (event) => {
            const move = arrows[event.key];
            if (!move || hasModifier(event)) return;
            event.preventDefault();
            this.#choose(this.#row + move[0], this.#column + move[1])?.focus();
        };
    }

    show({ types, tones, pullColor, pushColor, row, column, cellControls }: Panel): void {
        element("table").hidden = tones.length === 0;
        element("table").style.setProperty("--pull", pullColor);
        element("table").style.setProperty("--push", pushColor);
        if (JSON.stringify(types) !== JSON.stringify(this.#types)) this.#build(types);
        this.#cells.forEach((cell, index) => {
            const tone = tones[index] ?? 0;
            cell.className = tone < 0 ? "push" : "pull";
            cell.style.setProperty("--tone", `${(100 * Math.abs(tone)).toFixed(1)}%`);
        });
        this.#mark(row, column);
        this.#bars.show(cellControls);
    }

    #build(types: Coloured[]): void {
        this.#types = types;
        this.#cells = [];
        this.#grid.style.setProperty("--types", String(types.length));
        this.#grid.replaceChildren(make("span"), ...types.map(swatchOf));
        types.forEach((feeler, row) => {
            const cells = types.map((source, column) => {
                const cell = make("div", { title: `How ${feeler.name} feels ${source.name}` });
                cell.setAttribute("role", "radio");
                cell.onclick = () => {
                    this.#choose(row, column);
                    element("cell-controls").scrollIntoView({ block: "nearest" });
                };
                cell.onpointerdown = (press) => {
                    if (press.pointerType === "touch" || press.button !== 0) return; // A finger scrolls the panel.
                    this.#choose(row, column);
                    this.#drag(cell, press);
                };
                return cell;
            });
            this.#grid.append(swatchOf(feeler), ...cells);
            this.#cells.push(...cells);
        });
    }

    #drag(cell: HTMLElement, press: PointerEvent): void {
        let isDragging = false;
        cell.setPointerCapture(press.pointerId);
        cell.onpointermove = (move) => {
            const rise = press.clientY - move.clientY;
            isDragging ||= Math.abs(rise) > dragSlack;
            if (isDragging) this.#backstage.send("dragCell", rise / dragLength);
        };
        cell.onlostpointercapture = () => (cell.onpointermove = null);
    }

    #choose(row: number, column: number): HTMLElement | undefined {
        this.#backstage.send("chooseCell", row, column);
        return this.#mark(row, column);
    }

    /** Marks the nearest cell that there is, and returns it. */
    #mark(row: number, column: number): HTMLElement | undefined {
        const size = this.#types.length;
        this.#row = Math.max(0, Math.min(row, size - 1));
        this.#column = Math.max(0, Math.min(column, size - 1));
        const chosen = this.#cells[this.#row * size + this.#column];
        for (const cell of this.#cells) {
            cell.tabIndex = cell === chosen ? 0 : -1;
            cell.setAttribute("aria-checked", String(cell === chosen));
        }
        const named = (type?: Coloured) => (type ? [swatchOf(type), make("bdi", {}, type.name)] : []);
        const [feeler, source] = [this.#types[this.#row], this.#types[this.#column]];
        element("cell-name").replaceChildren("How ", ...named(feeler), " feels ", ...named(source));
        return chosen;
    }
}
