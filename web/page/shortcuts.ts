import { element, hasModifier } from "./dom.ts";

/** The id of the button that each key presses. They are the desktop's keys, where it has one. */
const buttons: Record<string, string> = {
    " ": "pause",
    b: "tool-Stir",
    f: "fit",
    g: "new-rules",
    l: "show-gallery",
    r: "respawn",
    y: "show-history",
};

/** Whether neither the browser nor the control in focus has its own use for a key. */
export function isForThePage(event: KeyboardEvent): boolean {
    const takers = event.key === " " ? "dialog, select, button, #notice-link" : "dialog, #notice-link";
    const isTaken = event.target instanceof Element && event.target.closest(takers) !== null;
    return !isTaken && !event.defaultPrevented && !hasModifier(event);
}

export function listenForShortcuts(): void {
    addEventListener("keydown", (event) => {
        const key = event.key.toLowerCase();
        if ((event.ctrlKey || event.metaKey) && "zy".includes(key) && !document.querySelector("dialog[open]")) {
            event.preventDefault();
            element(key === "z" && !event.shiftKey ? "undo" : "redo").click();
        }
        const id = buttons[key];
        if (id && isForThePage(event)) {
            event.preventDefault();
            if (!event.repeat) element(id).click();
        }
    });
    document.addEventListener("copy", (event) => {
        if (getSelection()?.toString() || event.target === element("notice-link")) return;
        event.preventDefault();
        element("copy").click();
    });
    // After a click, keys should go to the world, and not press that control again.
    addEventListener("click", ({ detail, target }) => {
        if (detail > 0 && target instanceof Element) target.closest<HTMLElement>("button, [role=switch]")?.blur();
        if (target instanceof HTMLDialogElement) target.close(); // Only its backdrop is not covered by its content.
    });
    let isByPointer = false;
    const recipe = element("recipe");
    recipe.onpointerdown = () => (isByPointer = true);
    recipe.onblur = () => (isByPointer = false);
    recipe.addEventListener("change", () => {
        if (isByPointer) recipe.blur();
    });
}
