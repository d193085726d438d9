import { element } from "./dom.ts";
import { complain } from "./notices.ts";

/** Formats that only the desktop program reads. */
const desktopOnly = /\.(corpuscle|png|csv|tsv|json|zip)$/i;

/** Calls `open` with what the user chooses, drops or pastes, and with its name for messages. */
export function acceptScenes(maxBytes: number, open: (content: Uint8Array | string, source: string) => void): void {
    const openFile = (file: File) => {
        if (desktopOnly.test(file.name)) {
            complain(`${file.name}: the page opens scene files (.toml) and links. Open this in the desktop program`);
        } else if (file.size > maxBytes) {
            complain(`${file.name}: a scene file can be ${maxBytes / 2 ** 20} MB at most`);
        } else {
            file.arrayBuffer().then(
                (bytes) => open(new Uint8Array(bytes), file.name),
                () => complain(`${file.name}: the browser cannot read it`),
            );
        }
    };
    const receive = (event: Event, data: DataTransfer | null, source: string) => {
        event.preventDefault();
        const file = data?.files[0];
        const text = data?.getData("text/plain");
        if (file) openFile(file);
        else if (text) open(text.slice(0, maxBytes + 1), source);
    };

    const chooser = element("file", HTMLInputElement);
    element("open").onclick = () => chooser.click();
    chooser.onchange = () => {
        const file = chooser.files?.[0];
        if (file) openFile(file);
        chooser.value = ""; // So that the same file can be chosen again.
    };
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => receive(event, event.dataTransfer, "the dropped text"));
    document.addEventListener("paste", (event) => receive(event, event.clipboardData, "the pasted text"));
}
