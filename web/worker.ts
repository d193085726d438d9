// Steps the world, off the page's thread.

import type { Engine, Outcome } from "#core";

import { loadCore } from "./load_core.ts";
import type { Reply, Request } from "./protocol.ts";

/** Requests are answered between spells of steps of about this many milliseconds. */
const spell = 4;

/** A page that has asked for nothing for this many milliseconds is hidden, and its world waits for it. */
const patience = 1000;

class Stepper {
    readonly #engine: Engine;
    /** Unlike a timer, which waits 4 ms at least, a message comes back at once. */
    readonly #wake = new MessageChannel();
    #isRunning = false;
    #isPaused = true;
    #isChanged = false;
    #problem: string | null = null;
    #askedAt = 0;
    #destination = 0;
    #hasArrived = false;
    #steppedAt = 0;

    constructor(engine: Engine) {
        this.#engine = engine;
        this.#wake.port1.onmessage = () => this.#run();
    }

    answer({ scene, destination, isPaused, brush }: Request): Reply {
        const engine = this.#engine;
        if (scene || brush || isPaused) this.#destination = scene?.restarts ? destination : 0;
        if (scene) {
            if (scene.restarts) [this.#problem, this.#hasArrived] = [null, false];
            this.#note(scene.restarts ? engine.start(scene.text) : engine.change(scene.text));
        }
        if (brush) engine.stir(brush);
        else engine.release();

        this.#askedAt = performance.now();
        this.#isPaused = isPaused || this.#problem !== null || this.#hasArrived;
        if (!this.#isRunning && !this.#isPaused) {
            this.#isRunning = true;
            engine.resume();
            this.#wake.port2.postMessage(null);
        }
        const reply = {
            particles: this.#isChanged ? engine.particles() : null,
            step: engine.steps(),
            stepAge: (this.#askedAt - this.#steppedAt) / 1000,
            stepsPerSecond: engine.measuredPace(),
            problem: this.#problem,
            destination: this.#destination,
            hasArrived: this.#hasArrived,
            moment: engine.moment(),
        };
        this.#isChanged = this.#hasArrived = false;
        this.#problem = null;
        return reply;
    }

    #note(outcome: Outcome): void {
        this.#isChanged = true;
        if (!outcome.ok) {
            this.#problem = outcome.message;
            this.#isPaused = true;
        }
    }

    #travel(): void {
        this.#engine.resume(); // Steps taken early are not to be paid back by waiting.
        if (this.#engine.steps() < this.#destination) return;
        this.#destination = 0;
        this.#isPaused = this.#hasArrived = true;
    }

    #run(): void {
        const start = performance.now();
        while (!this.#isPaused && start - this.#askedAt < patience) {
            const wait = this.#destination > 0 ? 0 : 1000 * this.#engine.secondsToNextStep();
            if (wait > 0) {
                setTimeout(() => this.#run(), Math.min(Math.ceil(wait), 50)); // The pace may be raised meanwhile.
                return;
            }
            this.#note(this.#engine.step());
            this.#steppedAt = performance.now();
            if (this.#destination > 0) this.#travel();
            if (this.#steppedAt - start > spell) {
                this.#wake.port2.postMessage(null);
                return;
            }
        }
        this.#isRunning = false;
    }
}

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
    const ready = loadCore(module).then((core) => new Stepper(new core.Engine()));
    self.onmessage = ({ data: request }: MessageEvent<Request>) => {
        ready
            .then((stepper) => {
                const reply = stepper.answer(request);
                const columns = Object.values(reply.particles ?? {}) as Float32Array<ArrayBuffer>[];
                self.postMessage(reply, { transfer: columns.map((column) => column.buffer) });
            })
            .catch(reportError);
    };
};
