import type { Call, Calls, Report, Start } from "../protocol.ts";
import { element, make } from "./dom.ts";

/** A new world waits this many milliseconds for a step of the old one, and then gets a new worker. */
const longestWait = 1500;

type Answer<Name extends keyof Calls> = Promise<Awaited<ReturnType<Calls[Name]>>>;

export interface Listener {
    hear(report: Exclude<Report, { kind: "answer" }>): void;
    /** A new worker knows nothing yet. */
    launched(): void;
    crashed(cause: string): void;
}

/** The page's end of the worker. */
export class Backstage {
    readonly #module: WebAssembly.Module;
    readonly #listener: Listener;
    readonly #waiting = new Map<number, (result: never) => void>();
    #worker: Worker | null = null;
    #calls = 0;

    constructor(module: WebAssembly.Module, listener: Listener) {
        this.#module = module;
        this.#listener = listener;
    }

    ask<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): Answer<Name> {
        const id = ++this.#calls;
        this.#worker?.postMessage({ id, name, args } satisfies Call);
        return new Promise((resolve) => this.#waiting.set(id, resolve));
    }

    send<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): void {
        void this.ask(name, ...args);
    }

    /** Waits until there is a worker that can open a world. */
    async free(): Promise<void> {
        const timeUp = new Promise<boolean>((resolve) => setTimeout(resolve, longestWait, false));
        if (this.#worker && (await Promise.race([this.ask("ping").then(() => true), timeUp]))) return;
        this.#launch();
        await this.ask("ping");
    }

    #launch(): void {
        this.#worker?.terminate();
        this.#waiting.clear();
        const worker = (this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
        worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
            if (report.kind === "answer") {
                this.#waiting.get(report.id)?.(report.result as never);
                this.#waiting.delete(report.id);
            } else {
                this.#listener.hear(report);
            }
        };
        worker.onerror = (event) => {
            worker.terminate();
            this.#worker = null;
            this.#listener.crashed(event.message || "its worker did not load");
        };
        const shown = make("canvas"); // One can be handed to a worker only once.
        element("world").replaceChildren(shown);
        const canvas = shown.transferControlToOffscreen();
        worker.postMessage({ module: this.#module, canvas } satisfies Start, [canvas]);
        this.#listener.launched();
    }
}
