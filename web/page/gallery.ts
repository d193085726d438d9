import type { Core, GalleryEntry } from "#core";

import type { Address } from "./address.ts";
import { element, make } from "./dom.ts";

function cardOf({ id, name, description }: GalleryEntry, open: (id: string) => void): HTMLElement {
    return make(
        "button",
        { onclick: () => open(id) },
        make("img", { loading: "lazy", alt: "", src: `thumbnails/${id}.png` }),
        make("strong", {}, name),
        make("span", {}, description),
    );
}

/** The cards are made when they are first wanted, so that their pictures do not delay the first world. */
export function offerGallery(core: Core, address: Address, open: (id: string) => void): void {
    const dialog = element("gallery", HTMLDialogElement);
    const cards = element("cards");
    element("show-gallery").onclick = () => {
        if (!cards.hasChildNodes()) cards.append(...core.gallery().map((entry) => cardOf(entry, open)));
        address.showDialog(dialog);
    };
    dialog.onclick = (event) => {
        if (event.target === dialog) dialog.close(); // Only the backdrop is not covered by its form.
    };
}
