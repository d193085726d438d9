import type { Control, Core, Moment, Outcome, PageScene } from "#core";

import type { Reply } from "../protocol.ts";
import { Address, textInAddress } from "./address.ts";
import { Bars } from "./bars.ts";
import { element } from "./dom.ts";
import { offerGallery } from "./gallery.ts";
import { Gestures } from "./gestures.ts";
import { acceptScenes } from "./incoming.ts";
import { Matrix } from "./matrix.ts";
import { complain, dismiss, dismissOffer, explain, tell } from "./notices.ts";
import { Picture } from "./picture.ts";
import { Runner } from "./runner.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { type Earlier, Undo } from "./undo.ts";

function formatCount(count: number): string {
    return Math.round(count).toLocaleString("en");
}

function formatPace(pace: number): string {
    return pace < 10 ? pace.toPrecision(2) : formatCount(pace);
}

/** Joins the parts. Every edit goes to the scene, and from there to the worker, the picture, the panel and the address. */
export class App {
    readonly #core: Core;
    readonly #scene: PageScene;
    readonly #picture: Picture;
    readonly #gestures: Gestures;
    readonly #runner: Runner;
    readonly #matrix: Matrix;
    readonly #address = new Address(() => this.#scene.shareLine());
    readonly #bars = new Bars(element("controls"), (control, place) => this.#slide(control, place));
    readonly #undo = new Undo((earlier) => this.#returnTo(earlier));
    readonly #recipe = element("recipe", HTMLSelectElement);
    #particles = 0;
    #present: Moment = { step: 0, caveat: "" };

    constructor(core: Core, module: WebAssembly.Module) {
        this.#core = core;
        this.#scene = new core.PageScene();
        this.#picture = new Picture(core);
        this.#gestures = new Gestures(this.#picture);
        this.#matrix = new Matrix(this.#scene, (outcome) => this.#edited(outcome));
        this.#runner = new Runner(
            module,
            (reply) => this.#received(reply),
            (cause) =>
                complain(`The simulation has stopped: ${cause}`, { label: "Restart", run: () => this.#start(0) }),
        );
    }

    run(): void {
        const { label, help, choices } = this.#core.recipes();
        element("recipe-label").textContent = label;
        this.#recipe.title = help;
        this.#recipe.append(...choices.map((name) => new Option(name)));

        this.#scene.openGalleryScene(this.#core.firstScene);
        if (!this.#openAddress(location.href)) this.#show(true); // A damaged link leaves the default world.
        this.#listen();
        element("panel").inert = element("tools").inert = false;

        const frame = () => {
            requestAnimationFrame(frame);
            this.#runner.brush = this.#gestures.updateBrush();
            this.#runner.poll();
            this.#picture.draw(this.#runner.isPaused);
        };
        requestAnimationFrame(frame);
    }

    #listen(): void {
        const scene = this.#scene;
        const newRules = () => this.#open(() => scene.newRules(this.#recipe.value, Math.floor(Math.random() * 1e6)));
        this.#recipe.onchange = element("new-rules").onclick = newRules;
        element("pause").onclick = () => this.#pause(!this.#runner.isPaused);
        element("respawn").onclick = () => this.#start(0);
        element("copy").onclick = () => void this.#copyLink();
        // Before this event comes, an edit may have written over the new address.
        addEventListener("hashchange", ({ newURL }) => this.#openAddress(newURL, this.#address.standIn));
        offerGallery(this.#core, this.#address, (id) => this.#open(() => scene.openGalleryScene(id)));
        acceptScenes(this.#core.maxSceneBytes, (content, source) => this.#open(() => scene.open(content, source)));
        listenForShortcuts();
    }

    #openAddress(address: string, standIn?: string): boolean {
        this.#address.cancel();
        const text = textInAddress(address);
        const scene = this.#scene;
        const request = () =>
            text ? scene.openShareLine(standIn ?? text, "this link") : scene.openGalleryScene(this.#core.firstScene);
        if (this.#open(request, false)) return true;
        this.#address.keepStandIn();
        return false;
    }

    #open(request: () => Outcome, isNewEntry = true): boolean {
        this.#address.flush();
        const { ok, message } = request();
        if (ok) {
            this.#start(this.#scene.moment);
            this.#address.write(isNewEntry);
        } else if (this.#scene.canThin()) {
            const label = `Try ${formatCount(this.#core.thinnedParticles)}`;
            complain(message, { label, run: () => this.#open(() => this.#scene.openThinned()) });
        } else {
            complain(message);
        }
        return ok;
    }

    #start(destination: number): void {
        this.#runner.destination = destination;
        dismiss();
        this.#pause(false);
        this.#show(true);
    }

    #slide({ key, whyFaint, offer }: Control, place: number): void {
        if (!whyFaint) this.#edited(this.#scene.slide(key, place));
        else if (offer) explain(whyFaint, { label: offer, run: () => this.#edited(this.#scene.acceptOffer(key)) });
        else tell(whyFaint);
    }

    #returnTo({ text, isOtherWorld }: Earlier): void {
        if (isOtherWorld) this.#open(() => this.#scene.open(text, "the earlier world"));
        else this.#edited(this.#scene.restore(text));
    }

    #edited({ ok, message }: Outcome): void {
        if (!ok) {
            complain(message);
            return;
        }
        if (message) tell(message);
        else dismissOffer();
        this.#show(false);
        this.#address.writeSoon();
    }

    #show(restarts: boolean): void {
        const summary = this.#scene.summary();
        const text = this.#scene.text();
        this.#undo.note(text, restarts);
        this.#runner.setScene(text, restarts);
        this.#picture.showScene(this.#scene, restarts);
        this.#bars.show(summary.controls);
        this.#matrix.show(summary);
        this.#recipe.value = summary.recipe;
        element("name").textContent = summary.name || "Untitled world";
        element("description").textContent = element("description").title = summary.description;
        document.title = summary.name ? `${summary.name} · Corpuscle` : "Corpuscle";
    }

    #pause(isPaused: boolean): void {
        this.#runner.isPaused = isPaused;
        element("pause").setAttribute("aria-pressed", String(isPaused));
    }

    #received(reply: Reply): void {
        this.#picture.showReply(reply);
        if (reply.problem) {
            this.#pause(true);
            complain(reply.problem);
        }
        if (reply.hasArrived) {
            this.#pause(true);
            tell(`This is the shared moment, step ${formatCount(reply.step)}. Press play to let time go on.`);
        }
        this.#present = reply.moment;
        this.#particles = reply.particles?.id.length ?? this.#particles;
        const facts = [`${formatCount(this.#particles)} ${this.#particles === 1 ? "particle" : "particles"}`];
        const progress = Math.floor((100 * reply.step) / reply.destination);
        if (reply.destination > 0) facts.push(`on the way to step ${formatCount(reply.destination)}: ${progress}%`);
        else if (this.#runner.isPaused) facts.push(`paused at step ${formatCount(reply.step)}`);
        else if (reply.stepsPerSecond > 0) facts.push(`${formatPace(reply.stepsPerSecond)} steps/s`);
        const status = element("status");
        if (status.textContent !== facts.join(" · ")) status.textContent = facts.join(" · ");
    }

    /** A link opens at step 0, unless the user takes the offer of one to the present. */
    async #copyLink(moment?: Moment): Promise<void> {
        const present = this.#present;
        this.#scene.moment = moment?.step ?? 0;
        const link = this.#address.write();
        try {
            await navigator.clipboard.writeText(link);
            const copied = "Link copied. It opens this world at its start, here and in the desktop program.";
            if (moment) tell(`Link copied. It leads to step ${formatCount(moment.step)}. ${moment.caveat}`.trim());
            else if (present.step === 0) tell(`${copied} ${present.caveat}`.trim());
            else explain(copied, { label: "Link to this moment", run: () => void this.#copyLink(present) });
        } catch {
            tell("The browser keeps this page from the clipboard. Copy the link from the address bar.");
        }
    }
}
