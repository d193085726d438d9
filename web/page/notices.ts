import { element } from "./dom.ts";

interface Action {
    label: string;
    run: () => void;
}

const notice = element("notice");
const actionButton = element("notice-action");
let timer: ReturnType<typeof setTimeout> | undefined;

element("notice-close").onclick = dismiss;

/** The core's messages are phrases, as they follow a program's name on a command line. */
function asSentence(message: string): string {
    return message
        .replace(/^(the|this|there|step) /, (word) => word.charAt(0).toUpperCase() + word.slice(1))
        .replace(/\.?$/, ".");
}

function show(message: string, isError: boolean): void {
    clearTimeout(timer);
    actionButton.hidden = true;
    notice.classList.toggle("error", isError);
    notice.hidden = false;
    element("notice-text").textContent = asSentence(message);
}

export function dismiss(): void {
    notice.hidden = true;
}

/** A remark that goes away by itself. */
export function tell(message: string): void {
    show(message, false);
    timer = setTimeout(dismiss, 2000 + 60 * message.length);
}

/** An error, which stays until it is dismissed, with a button if there is a way out. */
export function complain(message: string, action?: Action, isError = true): void {
    show(message, isError);
    if (action) {
        actionButton.textContent = action.label;
        actionButton.onclick = action.run;
        actionButton.hidden = false;
    }
}

/** The same for what is no error. */
export function explain(message: string, action: Action): void {
    complain(message, action, false);
}

/** An offer no longer holds once the world has changed. */
export function dismissOffer(): void {
    if (!actionButton.hidden) dismiss();
}

/** Covers the world with a message for as long as it cannot be shown. Null takes the cover off. */
export function cover(message: string | null): void {
    element("cover").hidden = message === null;
    element("cover-text").textContent = message && asSentence(message);
}
