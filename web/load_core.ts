import createCore, { type Core } from "#core";

import { compress, decompress } from "./compression.ts";

/** The page and its worker each make their own instance of one compiled module. */
export function loadCore(module: WebAssembly.Module): Promise<Core> {
    return new Promise((resolve, reject) => {
        createCore({
            instantiateWasm(imports, receive) {
                WebAssembly.instantiate(module, imports).then(receive, reject);
                return {};
            },
            compress,
            decompress,
        }).then(resolve, reject);
    });
}
