import { element } from "./dom.ts";
import { complain } from "./notices.ts";

/** Calls `open` with what the user chooses, drops or pastes, and with its name for messages. */
export function acceptFiles(maxBytes: number, open: (content: Uint8Array | string, source: string) => void): void {
    const openFile = (file: File) => {
        // One byte past the limit is enough for the core to tell what it is, and that it is too large.
        file.slice(0, maxBytes + 1)
            .arrayBuffer()
            .then(
                (bytes) => open(new Uint8Array(bytes), file.name),
                () => complain(`${file.name}: the browser cannot read it`),
            );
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
