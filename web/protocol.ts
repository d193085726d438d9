// The page first sends its worker a Start, and then calls. The worker answers each, and tells what there is to show.

import type { Choices, Frame, News, PageCalls, Vec2 } from "#core";

export interface Start {
    module: WebAssembly.Module;
    canvas: OffscreenCanvas;
}

export interface Calls extends PageCalls {
    /** It does nothing, and so shows that the worker is between two steps. */
    ping(): void;
    choices(): Choices;
    resize(pixels: Vec2, textHeight: number): void;
    /** A PNG file that carries the world. */
    picture(): Promise<Uint8Array<ArrayBuffer> | undefined>;
}

export interface Call {
    id: number;
    name: keyof Calls;
    args: unknown[];
}

export type Report =
    | { kind: "answer"; id: number; result: unknown }
    | { kind: "frame"; frame: Frame }
    | { kind: "news"; news: News }
    /** Why nothing can be drawn, or null once it can again. */
    | { kind: "cover"; reason: string | null };
