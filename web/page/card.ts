import type { Card as Content } from "#core";

import type { Backstage } from "./backstage.ts";
import { element, make, setText } from "./dom.ts";

/** What is known of the selected creature or particle. */
export class Card {
    #family = 0;

    constructor(backstage: Backstage, showSpecies: (family: number) => void) {
        element("card-close").onclick = () => backstage.send("deselect");
        element("follow").onclick = () => backstage.send("toggleFollowing");
        element("card-species").onclick = () => showSpecies(this.#family);
    }

    show(card: Content | null): void {
        element("card").hidden = card === null;
        if (!card) return;
        this.#family = card.family;
        element("card-dot").style.background = card.color;
        setText(element("card-name"), card.name);
        setText(element("card-text"), card.text);
        const lines = card.facts.flatMap(({ label, value }) => [make("dt", {}, label), make("dd", {}, value)]);
        element("card-facts").replaceChildren(...lines);
        element("follow").ariaPressed = String(card.isFollowed);
        element("card-species").hidden = card.family === 0;
    }
}
