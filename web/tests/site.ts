// The built site in headless Chromium, served under a sub-path by a server that sets no special header.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";

import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const subPath = "/someone/corpuscle2-web/";

/** An old static host does not know .wasm. */
const types: Record<string, string> = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
};

export interface Visit extends BrowserContextOptions {
    /** What follows the "#". */
    hash?: string;
    /** Runs in the page before its own scripts. */
    prepare?: () => void;
    /** The same for its worker. */
    prepareWorker?: () => void;
}

function findChromium(): string {
    const folders = process.env.PATH?.split(delimiter) ?? [];
    const names = ["chromium", "chromium-browser", "google-chrome"];
    const found = process.env.CHROMIUM ?? folders.flatMap((at) => names.map((name) => join(at, name))).find(existsSync);
    assert(found, "Chromium is not on the PATH: install it, or set CHROMIUM to the program");
    return found;
}

function serveSite(): Server {
    return createServer(({ url = "" }, response) => {
        const path = url.startsWith(subPath) ? url.slice(subPath.length) || "index.html" : "missing";
        readFile(join("build/web", path)).then(
            (bytes) =>
                response.setHeader("Content-Type", types[extname(path)] ?? "application/octet-stream").end(bytes),
            () => response.writeHead(404).end(),
        );
    }).listen(0, "127.0.0.1");
}

export class Site {
    readonly url: string;
    readonly #server: Server;
    readonly #browser: Browser;

    private constructor(server: Server, browser: Browser) {
        this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`;
        this.#server = server;
        this.#browser = browser;
    }

    static async start(): Promise<Site> {
        const server = serveSite();
        await once(server, "listening");
        const args = ["--disable-quic", "--enable-unsafe-swiftshader"]; // WebGL on a machine with no graphics card.
        return new Site(server, await chromium.launch({ executablePath: findChromium(), args }));
    }

    async stop(): Promise<void> {
        await this.#browser.close();
        this.#server.close();
    }

    /** Fails if the page logs an error or a WebGL warning, or asks for anything outside the site. */
    async visit(
        { hash, prepare, prepareWorker, ...options }: Visit,
        use: (page: Page) => Promise<void>,
    ): Promise<void> {
        const context = await this.#browser.newContext({
            viewport: { width: 760, height: 440 }, // Small, since the processor draws it.
            permissions: ["clipboard-read", "clipboard-write"],
            ...options,
        });
        context.setDefaultTimeout(90_000);
        const faults: string[] = [];
        context.on("weberror", (error) => faults.push(error.error().message));
        context.on("console", (message) => {
            if (message.type() === "error" || message.text().includes("INVALID_")) faults.push(message.text());
        });
        context.on("request", (request) => {
            if (!request.url().startsWith(this.url) && !request.url().startsWith("blob:"))
                faults.push(`a request for ${request.url()}`);
        });
        try {
            const page = await context.newPage();
            if (prepare) await page.addInitScript(prepare);
            if (prepareWorker) {
                const body = `(${prepareWorker.toString()})();${await readFile("build/web/worker.js", "utf8")}`;
                await context.route("**/worker.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
            }
            await page.goto(hash === undefined ? this.url : `${this.url}#${hash}`);
            await use(page);
        } finally {
            await context.close();
            assert.deepEqual(faults, []);
        }
    }
}
