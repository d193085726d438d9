/** The element of index.html with this id. */
export function element(id: string): HTMLElement;
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind;
export function element(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
    return found;
}

/** A new element. Strings among its children stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]> = {},
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

export function dotOf(color: string, title = ""): HTMLElement {
    const dot = make("span", { className: "dot", title });
    dot.style.background = color;
    return dot;
}

/** For text that is set in every frame, and seldom changes. */
export function setText(target: HTMLElement, text: string): void {
    if (target.textContent !== text) target.textContent = text;
}

/** Shows an absolutely positioned element at a rectangle, or hides it. */
export function placeAt(target: HTMLElement, box: DOMRect | null): void {
    target.hidden = box === null;
    if (box) {
        for (const side of ["left", "top", "width", "height"] as const) target.style[side] = `${box[side]}px`;
    }
}

/** Whether a key belongs to the browser's own shortcuts. */
export function hasModifier(event: KeyboardEvent): boolean {
    return event.ctrlKey || event.metaKey || event.altKey;
}
