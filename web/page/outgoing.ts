// Links and files that leave the page.

import { type Address, linkTo } from "./address.ts";
import type { Backstage } from "./backstage.ts";
import { element, make } from "./dom.ts";
import { explain, showToCopy, tell } from "./notices.ts";

function download(bytes: Uint8Array<ArrayBuffer> | undefined, ending: string): void {
    if (!bytes) return;
    const href = URL.createObjectURL(new Blob([bytes]));
    make("a", { href, download: element("name").textContent + ending }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function offerSharing(backstage: Backstage, address: Address): void {
    const savePicture = () => void backstage.ask("picture").then((bytes) => download(bytes, ".png"));

    const copy = async (leadsToMoment: boolean) => {
        const link = await backstage.ask("link", leadsToMoment);
        if (!link) return;
        if (!link.line) {
            explain(link.remark, { label: "Save a picture", run: savePicture });
            return;
        }
        const leads = leadsToMoment
            ? `It leads to step ${link.step.toLocaleString("en")}. ${link.remark}`.trim()
            : "It opens this world at its start, here and in the desktop program.";
        const offer = leadsToMoment ? undefined : { label: "Link to this moment", run: () => void copy(true) };
        address.keepSoon();
        try {
            await navigator.clipboard.writeText(linkTo(link.line));
            if (offer) explain(`Link copied. ${leads}`, offer);
            else tell(`Link copied. ${leads}`);
        } catch {
            showToCopy(
                `The browser keeps this page from the clipboard, so copy the link from here. ${leads}`,
                linkTo(link.line),
                offer,
            );
        }
    };

    element("copy").onclick = () => void copy(false);
    element("save").onclick = () => void backstage.ask("snapshot").then((bytes) => download(bytes, ".corpuscle"));
    element("save-picture").onclick = savePicture;
}
