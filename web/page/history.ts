// The dialog of species and events. It is downloaded when it is first wanted.

import type { History, SpeciesPage } from "#core";

import type { Address } from "./address.ts";
import type { Backstage } from "./backstage.ts";
import { dotOf, element, make } from "./dom.ts";

type Tab = "tree" | "web" | "events";

/** The charts are laid out in heights of text, and shrink with a screen that is narrower than this. */
const leastWidth = 30;
const textHeight = 15;

/** The core has escaped all text in it. */
function drawingOf(svg: string): Node[] {
    return [...new DOMParser().parseFromString(svg, "text/html").body.childNodes];
}

class HistoryDialog {
    readonly dialog = element("history", HTMLDialogElement);
    readonly #backstage: Backstage;
    readonly #chart = element("chart");
    #tab: Tab = "tree";
    #family: number;

    constructor(backstage: Backstage, family: number) {
        this.#backstage = backstage;
        this.#family = family;
        for (const tab of ["tree", "web", "events"] as const) {
            element(`tab-${tab}`).onclick = () => void this.show(tab);
        }
        this.#chart.onclick = (event) => {
            const target = event.target instanceof Element ? event.target.closest("a")?.getAttribute("href") : null;
            if (!target) return;
            event.preventDefault();
            void this.show(this.#tab, Number(target.slice("#f".length)));
        };
    }

    async show(tab: Tab, family = this.#family): Promise<void> {
        [this.#tab, this.#family] = [tab, family];
        for (const button of element("tabs").children) button.ariaPressed = String(button.id === `tab-${tab}`);
        const width = Math.max(this.#chart.clientWidth, 1);
        const across = Math.max(width / textHeight, leastWidth);
        const size = { x: across, y: (across * (this.#chart.clientHeight - 8)) / width };
        const history = await this.#backstage.ask("history", tab === "web" ? "web" : "tree", family, size);
        if (!history) return;
        const none = make("p", {}, "No family has become a species yet. That takes about a minute.");
        const chart = history.chart ? drawingOf(history.chart) : [none];
        this.#chart.replaceChildren(...(tab === "events" ? this.#eventsOf(history) : chart));
        element("species").replaceChildren(...(history.species ? this.#pageOf(history.species) : []));
    }

    #visit(event: number): void {
        this.dialog.close();
        this.#backstage.send("visit", event);
    }

    #eventsOf({ events }: History): HTMLElement[] {
        return events.toReversed().map(({ index, time, text, color, canVisit }) => {
            const title = canVisit ? "Goes to just before it, and plays it." : "The timeline no longer holds it.";
            const properties = { className: "row", title, disabled: !canVisit, onclick: () => this.#visit(index) };
            return make("button", properties, dotOf(color), make("span", {}, text), make("time", {}, time));
        });
    }

    #pageOf({ name, portrait, sentences, birth, ancestors }: SpeciesPage): Node[] {
        const watch = { className: "accent", disabled: birth < 0, onclick: () => this.#visit(birth) };
        return [
            ...drawingOf(portrait),
            make("h3", { dir: "auto" }, name),
            ...sentences.map((sentence) => make("p", {}, sentence)),
            make("button", watch, "Watch its first birth"),
            ...(ancestors.length > 0 ? [make("h4", {}, "Its line of ancestors")] : []),
            ...ancestors.map((one) => {
                const onclick = () => void this.show(this.#tab, one.family);
                return make("button", { className: "row", onclick }, dotOf(one.color), one.name);
            }),
        ];
    }
}

/** At the page of a family, or with 0 at that of the one that rules. */
export function showHistory(backstage: Backstage, address: Address, family: number): Promise<void> {
    const history = new HistoryDialog(backstage, family);
    if (!history.dialog.open) address.showDialog(history.dialog);
    return history.show("tree");
}
