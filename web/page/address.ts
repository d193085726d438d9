// The address ends in "#" and the scene's share line. A browser never sends that part to the server.

/** Browsers refuse an address that changes too often, so a drag writes it only after this many milliseconds of rest. */
const rest = 300;

/** What follows the "#". A chat program may have escaped the spaces or line breaks in it. */
export function textInAddress(address: string): string {
    return new URL(address).hash
        .slice(1)
        .replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

export class Address {
    readonly #shareLine: () => string;
    #timer: ReturnType<typeof setTimeout> | undefined;

    constructor(shareLine: () => string) {
        this.#shareLine = shareLine;
    }

    /** Puts the scene in the address at once, and returns the link. With `isNewEntry`, Back leads to the last one. */
    write(isNewEntry = false): string {
        this.cancel();
        const link = new URL(`#${this.#shareLine()}`, location.href).href;
        if (link !== location.href) history[isNewEntry ? "pushState" : "replaceState"](null, "", link);
        return link;
    }

    writeSoon(): void {
        this.cancel();
        this.#timer = setTimeout(() => this.write(), rest);
    }

    /** Does now what writeSoon has put off. */
    flush(): void {
        if (this.#timer !== undefined) this.write();
    }

    cancel(): void {
        clearTimeout(this.#timer);
        this.#timer = undefined;
    }
}
