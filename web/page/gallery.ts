import type { Choices } from "#core";

import type { Address } from "./address.ts";
import { element, make } from "./dom.ts";

function cardOf({ id, name, description }: Choices["gallery"][number], open: (id: string) => void): HTMLElement {
    return make(
        "button",
        { onclick: () => open(id) },
        make("img", { loading: "lazy", alt: "", src: `thumbnails/${id}.png` }),
        make("strong", {}, name),
        make("span", {}, description),
    );
}

/** The cards are made when they are first wanted, so that their pictures do not delay the first world. */
export function offerGallery(entries: Choices["gallery"], address: Address, open: (id: string) => void): void {
    const dialog = element("gallery", HTMLDialogElement);
    const cards = element("cards");
    element("show-gallery").onclick = () => {
        if (!cards.hasChildNodes()) cards.append(...entries.map((entry) => cardOf(entry, open)));
        address.showDialog(dialog);
    };
}
