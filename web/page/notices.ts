import type { Notice } from "#core";

import { element } from "./dom.ts";

interface Action {
    label: string;
    run: () => void;
}

const notice = element("notice");
const linkField = element("notice-link", HTMLInputElement);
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
    if (isError) document.querySelector<HTMLDialogElement>("dialog[open]")?.close(); // It would hide the notice.
    actionButton.hidden = linkField.hidden = true;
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
        actionButton.onclick = () => {
            dismiss();
            action.run();
        };
        actionButton.hidden = false;
    }
}

/** The same for what is no error. */
export function explain(message: string, action: Action): void {
    complain(message, action, false);
}

/** The same with a link that the visitor must copy by hand. */
export function showToCopy(message: string, link: string, action?: Action): void {
    complain(message, action, false);
    linkField.value = link;
    linkField.hidden = false;
    linkField.select();
}

export function addToNotice(sentence: string): void {
    element("notice-text").append(` ${sentence}`);
}

/** Those of the core, as one. `accept` takes up the last offer among them. */
export function showNotices(notices: Notice[], accept: () => void): void {
    const message = notices.map(({ text }) => asSentence(text)).join(" ");
    const label = notices.findLast(({ offer }) => offer)?.offer;
    const isError = notices.some((one) => one.isError);
    if (label) complain(message, { label, run: accept }, isError);
    else if (isError) complain(message);
    else if (message) tell(message);
}

/** Covers the world with a message for as long as it cannot be shown. Null takes the cover off. */
export function cover(message: string | null): void {
    element("cover").hidden = message === null;
    element("cover-text").textContent = message && asSentence(message);
}
