import { element, hasModifier } from "./dom.ts";

/** The id of the button that each key presses. They are the desktop's keys, where it has one. */
const buttons: Record<string, string> = {
    " ": "pause",
    b: "stir",
    f: "fit",
    g: "new-rules",
    l: "show-gallery",
    r: "respawn",
};

/** Whether neither the browser nor the control in focus has its own use for a key. */
export function isForThePage(event: KeyboardEvent): boolean {
    const takers = event.key === " " ? "dialog, select, button" : "dialog, select";
    const isTaken = event.target instanceof Element && event.target.closest(takers) !== null;
    return !isTaken && !event.defaultPrevented && !hasModifier(event);
}

export function listenForShortcuts(): void {
    addEventListener("keydown", (event) => {
        const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
        if (isUndo && !document.querySelector("dialog[open]")) element("undo").click();
        const id = buttons[event.key.toLowerCase()];
        if (id && isForThePage(event)) {
            event.preventDefault();
            if (!event.repeat) element(id).click();
        }
    });
    document.addEventListener("copy", (event) => {
        if (getSelection()?.toString()) return;
        event.preventDefault();
        element("copy").click();
    });
    // After a click, Space should still pause, and not press that button again.
    addEventListener("click", ({ detail, target }) => {
        if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    });
}
