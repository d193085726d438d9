// What the C++ in src/web gives JavaScript. Its comments say what each function does.

export interface Vec2 {
    x: number;
    y: number;
}

export interface Outcome {
    ok: boolean;
    message: string;
}

export interface Particles {
    id: BigUint64Array<ArrayBuffer>;
    type: Uint8Array<ArrayBuffer>;
    x: Float32Array<ArrayBuffer>;
    y: Float32Array<ArrayBuffer>;
    vx: Float32Array<ArrayBuffer>;
    vy: Float32Array<ArrayBuffer>;
    mass: Float32Array<ArrayBuffer>;
    z?: Float32Array<ArrayBuffer>;
    vz?: Float32Array<ArrayBuffer>;
    creature?: Uint32Array<ArrayBuffer>;
}

export interface Explained {
    label: string;
    help: string;
}

export interface Control extends Explained {
    key: string;
    value: number;
    isSwitch: boolean;
    /** Why it cannot act in this world. */
    whyFaint?: string;
    /** The label of a change that would let it. */
    offer?: string;
    /** Where the value is on the slider, from 0 to 1. */
    place: number;
    /** Where the slider's fill begins, which is its middle if it has negative values. */
    origin: number;
}

export interface Titled {
    name: string;
    description: string;
}

export interface Coloured {
    name: string;
    color: string;
}

export interface Panel extends Titled {
    recipe: string;
    types: Coloured[];
    /** For each cell, row by row: from -1 for the hardest push to 1 for the hardest pull. Empty with no pair law. */
    tones: Float64Array;
    pullColor: string;
    pushColor: string;
    controls: Control[];
    /** The chosen cell. */
    row: number;
    column: number;
    cellControls: Control[];
}

export interface Box {
    corner: Vec2;
    size: Vec2;
}

export interface Card extends Coloured {
    text: string;
    facts: { label: string; value: string }[];
    /** That of its species, or 0. */
    family: number;
    isFollowed: boolean;
}

export interface Frame {
    status: string;
    isPaused: boolean;
    canUndo: boolean;
    canRedo: boolean;
    /** Along the timeline, from 0 to 1. */
    time: number;
    marks: { percent: number; color: string }[];
    lives: boolean;
    /** In heights of text. */
    brushRadius: number;
    walls: Box | null;
    ring: Box | null;
    card: Card | null;
}

export interface Notice {
    text: string;
    isError: boolean;
    /** The label of a button, or nothing. */
    offer: string;
}

export interface News {
    /** Null if it is as before. */
    panel: Panel | null;
    notices: Notice[];
    showsHistory: boolean;
}

export interface SpeciesPage {
    name: string;
    /** SVG, as is a chart. */
    portrait: string;
    sentences: string[];
    /** The index of its first event, or -1 if that cannot be visited. */
    birth: number;
    ancestors: (Coloured & { family: number })[];
}

export interface History {
    events: { index: number; time: string; text: string; color: string; canVisit: boolean }[];
    species?: SpeciesPage;
    chart?: string;
}

export interface Link {
    line: string;
    remark: string;
    step: number;
}

export interface KeptWorld {
    snapshot: Uint8Array;
    moment: string;
    link: string;
    isPaused: boolean;
    owesWrap: boolean;
}

export interface Choices {
    gallery: (Titled & { id: string })[];
    recipes: Explained & { choices: string[] };
    tools: Explained[];
    terrains: Explained[];
    maxFileBytes: number;
}

/** What the page may ask of its worker. */
export interface PageCalls {
    open(bytes: Uint8Array | string, source: string): boolean;
    openLink(text: string): boolean;
    openGalleryScene(id: string): boolean;
    openFirst(): boolean;
    resume(kept: KeptWorld): boolean;
    newRules(recipe: string): void;
    respawn(): void;
    beginGesture(): void;
    slide(key: string, place: number): void;
    nudge(key: string, presses: number): void;
    acceptOffer(key: string): void;
    chooseCell(row: number, column: number): void;
    dragCell(share: number): void;
    undo(): void;
    redo(): void;
    togglePause(): void;
    seek(share: number): void;
    useTool(tool: string, terrain: string): void;
    point(pixel: Vec2 | null, isLeftDown: boolean, isOtherDown: boolean): void;
    pan(pixels: Vec2): void;
    zoom(factor: number, pixel: Vec2): void;
    fit(): void;
    toggleFollowing(): void;
    deselect(): void;
    history(chart: "tree" | "web", family: number, size: Vec2): History | undefined;
    visit(event: number): void;
    link(leadsToMoment: boolean): Link | undefined;
    snapshot(): Uint8Array<ArrayBuffer> | undefined;
    keep(): { address: string; world?: KeptWorld } | undefined;
    accept(): void;
}

export interface Page extends PageCalls {
    attach(): Outcome;
    detach(): void;
    resize(pixels: Vec2, textHeight: number): void;
    work(seconds: number): number;
    frame(seconds: number, mustDraw: boolean): Frame | null | undefined;
    takeNews(): News;
    fitFirstWorld(pace: number): void;
}

export interface Probe {
    start(scene: string): Outcome;
    place(particles: Particles): void;
    step(): Outcome;
    steps(): number;
    particles(): Particles;
    forces(result: { x?: Float32Array; y?: Float32Array }): Outcome;
}

export interface Core {
    Page: new () => Page;
    Probe: new () => Probe;
    choices(): Choices;
    pictureWith(png: Uint8Array, snapshot: Uint8Array): Uint8Array<ArrayBuffer>;
    specialHTMLTargets: { world?: OffscreenCanvas };
}

export default function createCore(imports: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
    compress(text: Uint8Array, dictionary: Uint8Array): Uint8Array;
    decompress(packed: Uint8Array, dictionary: Uint8Array, limit: number): Uint8Array | null;
    checksum(bytes: Uint8Array): number;
}): Promise<Core>;
