import type { Explained } from "#core";

import type { Backstage } from "./backstage.ts";
import { element, make } from "./dom.ts";

/** The choice of what a drag on the world does. Tools go by their labels. */
export class Tools {
    readonly #backstage: Backstage;
    #tool = "Move";
    #terrain = "Wall";

    constructor(backstage: Backstage) {
        this.#backstage = backstage;
    }

    offer(tools: Explained[], terrains: Explained[]): void {
        const fill = (id: string, choices: Explained[], choose: (label: string) => void) => {
            const buttonOf = ({ label, help }: Explained) => {
                const onclick = () => {
                    choose(label);
                    this.send();
                };
                return make("button", { title: help, id: `tool-${label}`, onclick }, label);
            };
            element(id).append(...choices.map(buttonOf));
        };
        fill("brushes", tools, (label) => (this.#tool = label === this.#tool ? "Move" : label));
        fill("terrains", terrains, (label) => (this.#terrain = label));
    }

    /** `passing` stands in for the chosen tool, until the next call. */
    send(passing?: string): void {
        this.#backstage.send("useTool", passing ?? this.#tool, this.#terrain);
        element("terrains").hidden = this.#tool !== "Land";
        element("world").classList.toggle("brushes", this.#tool !== "Move");
        for (const button of document.querySelectorAll("#brushes button, #terrains button")) {
            button.ariaPressed = String([this.#tool, this.#terrain].includes(button.textContent));
        }
    }
}
