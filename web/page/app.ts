import type { Choices, Frame, News, Panel } from "#core";

import type { Report } from "../protocol.ts";
import { Address, textInAddress } from "./address.ts";
import { Backstage, type Listener } from "./backstage.ts";
import { Bars } from "./bars.ts";
import { Card } from "./card.ts";
import { element, setText } from "./dom.ts";
import { offerGallery } from "./gallery.ts";
import { Gestures } from "./gestures.ts";
import { acceptFiles } from "./incoming.ts";
import { Matrix } from "./matrix.ts";
import { addToNotice, complain, cover, dismiss, showNotices } from "./notices.ts";
import { offerSharing } from "./outgoing.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { Stage } from "./stage.ts";
import { TimeBar } from "./time_bar.ts";
import { Tools } from "./tools.ts";

/** Joins the parts. They pass what the visitor does to the worker, and show what it reports. */
export class App implements Listener {
    readonly #backstage: Backstage;
    readonly #stage: Stage;
    readonly #gestures: Gestures;
    readonly #tools: Tools;
    readonly #address: Address;
    readonly #bars: Bars;
    readonly #matrix: Matrix;
    readonly #timeBar: TimeBar;
    readonly #card: Card;
    readonly #recipe = element("recipe", HTMLSelectElement);
    #hasWorld = false;
    #coverReason: string | null = null;

    constructor(module: WebAssembly.Module) {
        const backstage = (this.#backstage = new Backstage(module, this));
        this.#stage = new Stage(backstage);
        this.#tools = new Tools(backstage);
        this.#gestures = new Gestures(backstage, this.#stage, this.#tools);
        this.#address = new Address(backstage);
        this.#bars = new Bars(element("controls"), backstage);
        this.#matrix = new Matrix(backstage);
        this.#timeBar = new TimeBar(backstage);
        this.#card = new Card(backstage, (family) => this.#showHistory(family));
    }

    async run(): Promise<void> {
        await this.#backstage.free();
        this.#listen(await this.#backstage.ask("choices"));
        const kept = await this.#address.keptWorld();
        if (kept && (await this.#backstage.ask("resume", kept))) this.#opened();
        else await this.#openAddress(location.href);
    }

    hear(report: Exclude<Report, { kind: "answer" }>): void {
        if (report.kind === "frame") this.#showFrame(report.frame);
        else if (report.kind === "news") this.#showNews(report.news);
        else this.#coverReason = report.reason;
        if (this.#coverReason !== null || report.kind === "frame" || this.#hasWorld) cover(this.#coverReason);
    }

    launched(): void {
        this.#hasWorld = false;
        this.#stage.sendSize();
    }

    crashed(cause: string): void {
        complain(`The simulation has stopped: ${cause}`, { label: "Restart", run: () => location.reload() });
    }

    #listen({ gallery, recipes, tools, terrains, maxFileBytes }: Choices): void {
        const backstage = this.#backstage;
        element("recipe-label").textContent = recipes.label;
        this.#recipe.title = recipes.help;
        this.#recipe.append(...recipes.choices.map((name) => new Option(name)));
        this.#recipe.onchange = element("new-rules").onclick = () => {
            const recipe = this.#recipe.value;
            void this.#open(() => backstage.ask("newRules", recipe).then(() => true));
        };
        element("respawn").onclick = () => backstage.send("respawn");
        element("show-history").onclick = () => this.#showHistory(0);
        // Before this event comes, an edit may have written over the new address.
        addEventListener("hashchange", ({ newURL }) => void this.#openAddress(newURL));
        addEventListener("pointerdown", () => backstage.send("beginGesture"), true);
        addEventListener(
            "keydown",
            ({ repeat }) => {
                if (!repeat) backstage.send("beginGesture");
            },
            true,
        );
        this.#tools.offer(tools, terrains);
        offerGallery(gallery, this.#address, (id) => void this.#open(() => backstage.ask("openGalleryScene", id)));
        acceptFiles(maxFileBytes, (content, source) => void this.#open(() => backstage.ask("open", content, source)));
        offerSharing(backstage, this.#address);
        listenForShortcuts();
    }

    async #openAddress(address: string): Promise<void> {
        const text = textInAddress(address);
        const hadWorld = this.#hasWorld;
        this.#address.forget();
        if (await this.#open(() => (text ? this.#backstage.ask("openLink", text) : this.#backstage.ask("openFirst"))))
            return;
        this.#address.forget(); // A damaged link stays in the address, for the visitor to look at.
        addToNotice(
            hadWorld
                ? "The world from before goes on."
                : "What you see is the page's first world, and not that of the link.",
        );
    }

    async #open(request: () => Promise<boolean>): Promise<boolean> {
        await this.#backstage.free();
        dismiss();
        const isOpen = await request();
        if (!isOpen && !this.#hasWorld) await this.#backstage.ask("openFirst");
        this.#opened();
        return isOpen;
    }

    #opened(): void {
        this.#hasWorld = true;
        element("panel").inert = element("dock").inert = false;
        this.#tools.send();
        this.#address.keepSoon();
    }

    #showHistory(family: number): void {
        import("./history.ts").then(
            ({ showHistory }) => showHistory(this.#backstage, this.#address, family),
            () => complain("History did not download. Check the connection, and reload the page"),
        );
    }

    #showNews({ panel, notices, showsHistory }: News): void {
        if (panel) this.#showPanel(panel);
        showNotices(notices, () => this.#backstage.send("accept"));
        if (showsHistory) this.#showHistory(0);
    }

    #showPanel(panel: Panel): void {
        this.#bars.show(panel.controls);
        this.#matrix.show(panel);
        this.#recipe.value = panel.recipe;
        element("name").textContent = panel.name || "Untitled world";
        element("description").textContent = element("description").title = panel.description;
        document.title = panel.name ? `${panel.name} · Corpuscle` : "Corpuscle";
        if (this.#hasWorld) this.#address.keepSoon();
    }

    #showFrame(frame: Frame): void {
        setText(element("status"), frame.status);
        element("show-history").hidden = !frame.lives;
        this.#stage.show(frame);
        this.#gestures.showBrush(frame.brushRadius);
        this.#timeBar.show(frame);
        this.#card.show(frame.card);
        this.#address.noteChange(frame.isPaused);
    }
}
