import type { Disc } from "#core";

import type { Reply, Request } from "../protocol.ts";

/** A new world waits this many milliseconds for a step of the old one, and then gets a new worker. */
const longestWait = 500;

/** The page's end of the worker. It gathers changes, and sends them when the worker has answered the last. */
export class Runner {
    isPaused = false;
    brush: Disc | null = null;
    /** For the next world that starts. */
    destination = 0;

    readonly #module: WebAssembly.Module;
    readonly #onReply: (reply: Reply) => void;
    readonly #onCrash: (cause: string) => void;
    #worker: Worker | null = null;
    #hasAnswered = false;
    #unsent: Request["scene"] = null;
    #awaited: { scene: Request["scene"]; sentAt: number } | null = null;

    constructor(module: WebAssembly.Module, onReply: (reply: Reply) => void, onCrash: (cause: string) => void) {
        this.#module = module;
        this.#onReply = onReply;
        this.#onCrash = onCrash;
    }

    setScene(text: string, restarts: boolean): void {
        this.#unsent = { text, restarts: restarts || this.#unsent?.restarts === true };
    }

    /** Asks for the newest state, unless that is under way. Call it before each picture. */
    poll(): void {
        const awaited = this.#awaited;
        if (awaited && this.#hasAnswered && performance.now() - awaited.sentAt > longestWait) {
            if (awaited.scene?.restarts) this.setScene((this.#unsent ?? awaited.scene).text, true);
            if (this.#unsent?.restarts) this.#stop();
        }
        if (this.#unsent?.restarts) this.#worker ??= this.#launch();
        if (this.#worker && !this.#awaited) {
            const { destination, isPaused, brush } = this;
            const request: Request = { scene: this.#unsent, destination, isPaused, brush };
            this.#worker.postMessage(request);
            this.#awaited = { scene: this.#unsent, sentAt: performance.now() };
            this.#unsent = null;
        }
    }

    #launch(): Worker {
        const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
        worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
            this.#hasAnswered = true;
            this.#awaited = null;
            if (!this.#unsent?.restarts) this.#onReply(reply); // Or else it is about the world before.
        };
        worker.onerror = (event) => {
            this.#stop();
            this.#onCrash(event.message || "its worker did not load");
        };
        worker.postMessage(this.#module);
        return worker;
    }

    #stop(): void {
        if (this.#worker) this.#worker.onmessage = null;
        this.#worker?.terminate();
        this.#worker = this.#awaited = null;
        this.#hasAnswered = false;
    }
}
