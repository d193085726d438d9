// What the C++ in core/ gives JavaScript. Its comments say what each function does.

export interface Vec2 {
    x: number;
    y: number;
}

export interface Disc {
    centre: Vec2;
    radius: number;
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
    living?: BigUint64Array<ArrayBuffer>;
    ended?: BigUint64Array<ArrayBuffer>;
}

export interface Parameter {
    key: string;
    label: string;
    help: string;
}

export interface Control extends Parameter {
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

export interface ParticleType {
    name: string;
    color: string;
}

export interface SceneSummary extends Titled {
    recipe: string;
    types: ParticleType[];
    /** For each cell, row by row: from -1 for the hardest push to 1 for the hardest pull. Empty with no pair law. */
    tones: Float64Array;
    pullColor: string;
    pushColor: string;
    controls: Control[];
}

export interface GalleryEntry extends Titled {
    id: string;
}

export interface PageScene {
    moment: number;
    open(bytes: Uint8Array | string, source: string): Outcome;
    openShareLine(text: string, source: string): Outcome;
    openGalleryScene(id: string): Outcome;
    canThin(): boolean;
    openThinned(): Outcome;
    newRules(recipe: string, seed: number): Outcome;
    slide(key: string, place: number): Outcome;
    acceptOffer(key: string): Outcome;
    restore(text: string): Outcome;
    slideCell(key: string, row: number, column: number, place: number): Outcome;
    summary(): SceneSummary;
    cell(row: number, column: number): Control[];
    text(): string;
    shareLine(): string;
}

export interface Moment {
    step: number;
    caveat: string;
}

export interface Engine {
    start(scene: string): Outcome;
    change(scene: string): Outcome;
    place(particles: Particles): Outcome;
    step(): Outcome;
    resume(): void;
    secondsToNextStep(): number;
    measuredPace(): number;
    steps(): number;
    moment(): Moment;
    stir(disc: Disc): void;
    release(): void;
    particles(): Particles;
    forces(result: { x?: Float32Array; y?: Float32Array }): Outcome;
}

export interface PageCanvas {
    attach(selector: string): Outcome;
    detach(): void;
    begin(scene: PageScene): void;
    update(scene: PageScene): void;
    show(particles: Particles, step: number): void;
    resize(pixels: Vec2): void;
    resetCamera(): void;
    pan(pixels: Vec2): void;
    zoom(factor: number, pixel: Vec2): void;
    toWorld(pixel: Vec2): Vec2;
    walls(): { corner: Vec2; size: Vec2 } | null;
    draw(seconds: number, stepAge: number): Outcome;
}

export interface Core {
    PageScene: new () => PageScene;
    Engine: new () => Engine;
    PageCanvas: new () => PageCanvas;
    gallery(): GalleryEntry[];
    recipes(): Parameter & { choices: string[] };
    firstScene: string;
    maxSceneBytes: number;
    thinnedParticles: number;
}

export default function createCore(imports: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
    compress(text: Uint8Array, dictionary: Uint8Array): Uint8Array;
    decompress(packed: Uint8Array, dictionary: Uint8Array, limit: number): Uint8Array | null;
}): Promise<Core>;
