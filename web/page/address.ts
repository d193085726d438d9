// The address ends in "#" and the scene's share line. A browser never sends that part to the server.

/** Browsers refuse an address that changes too often, so a drag writes it only after this many milliseconds of rest. */
const rest = 300;

/** What follows the "#". A chat program may have escaped the spaces or line breaks in it. */
export function textInAddress(address: string): string {
    return new URL(address).hash
        .slice(1)
        .replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

type Entry = { standIn?: string; isDialog?: boolean } | null;

function isAtDialog(): boolean {
    return (history.state as Entry)?.isDialog ?? false;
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
        const adds = isNewEntry && !isAtDialog();
        if (link !== location.href) history[adds ? "pushState" : "replaceState"](null, "", link);
        return link;
    }

    /** A damaged link stays in the address. Its entry in the history keeps the world that runs in its place. */
    keepStandIn(): void {
        history.replaceState({ standIn: this.#shareLine() } satisfies Entry, "");
    }

    get standIn(): string | undefined {
        return (history.state as Entry)?.standIn;
    }

    /** Shows a dialog with an entry of its own, so that Back closes it. A world that it opens takes over that entry. */
    showDialog(dialog: HTMLDialogElement): void {
        this.flush();
        history.pushState({ isDialog: true } satisfies Entry, "");
        onpopstate = () => dialog.close();
        dialog.onclose = () => {
            if (isAtDialog()) history.back();
        };
        dialog.showModal();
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
