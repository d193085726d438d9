// The address ends in "#" and the world's share line. A browser never sends that part to the server. The world itself
// is kept in the browser's storage, for a reload.

import { delMany, get, keys, set } from "idb-keyval";

import type { KeptWorld } from "#core";

import type { Backstage } from "./backstage.ts";

/** Browsers refuse an address that changes too often, so a drag writes it only after this many milliseconds of rest. */
const rest = 300;

/** A running world is kept this often. */
const interval = 3000;

/** One for each of the latest tabs. */
const mostKept = 8;

/** What follows the "#". A chat program may have escaped the spaces or line breaks in it. */
export function textInAddress(address: string): string {
    return new URL(address).hash
        .slice(1)
        .replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** `visit` is when the entry got its world, and the key under which that is kept. */
type Entry = { visit?: number; isDialog?: boolean } | null;

interface Kept {
    hash: string;
    world: KeptWorld;
}

function entry(): Entry {
    return history.state as Entry;
}

export function linkTo(line: string): string {
    return new URL(`#${line}`, location.href).href;
}

export class Address {
    readonly #backstage: Backstage;
    #timer: ReturnType<typeof setTimeout> | undefined;
    #isOn = false;
    #wasPaused = false;
    #turn = 0;

    constructor(backstage: Backstage) {
        this.#backstage = backstage;
        setInterval(() => {
            if (!this.#wasPaused && !document.hidden) void this.#keep();
        }, interval);
        for (const type of ["pointerup", "keyup", "wheel"]) addEventListener(type, () => this.#keepIfOn(), true);
        document.addEventListener("visibilitychange", () => void this.#keep());
    }

    /** The world that this entry of the browser's history had before a reload. A browser may allow no storage. */
    async keptWorld(): Promise<KeptWorld | undefined> {
        const visit = entry()?.visit;
        const kept = visit === undefined ? undefined : await get<Kept>(visit).catch(() => undefined);
        return kept?.hash === location.hash ? kept.world : undefined;
    }

    keepSoon(): void {
        this.#isOn = true;
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => void this.#keep(), rest);
    }

    noteChange(isPaused: boolean): void {
        if (isPaused || this.#wasPaused) this.#keepIfOn();
        this.#wasPaused = isPaused;
    }

    /** Leaves the address alone until keepSoon is called again. */
    forget(): void {
        this.#isOn = false;
        ++this.#turn;
    }

    /** Shows a dialog with an entry of its own, so that Back closes it. */
    showDialog(dialog: HTMLDialogElement): void {
        history.pushState({ ...entry(), isDialog: true } satisfies Entry, "");
        onpopstate = () => dialog.close();
        dialog.onclose = () => {
            if (entry()?.isDialog) history.back();
        };
        dialog.showModal();
    }

    #keepIfOn(): void {
        if (this.#isOn) this.keepSoon();
    }

    async #keep(): Promise<void> {
        const turn = this.#turn;
        const kept = this.#isOn ? await this.#backstage.ask("keep") : undefined;
        if (!kept || turn !== this.#turn || document.querySelector("dialog[open]")) return;
        const visit = entry()?.visit ?? Date.now();
        history.replaceState({ visit } satisfies Entry, "", linkTo(kept.address));
        if (!kept.world) return;
        try {
            await set(visit, { hash: location.hash, world: kept.world } satisfies Kept);
            await delMany((await keys()).filter((key) => key !== visit).slice(0, 1 - mostKept));
        } catch {
            // Without storage, a reload starts the world from its address.
        }
    }
}
