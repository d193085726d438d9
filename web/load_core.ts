import createCore, { type Core } from "#core";

import { checksum, compress, decompress } from "./compression.ts";

export function loadCore(module: WebAssembly.Module): Promise<Core> {
    return new Promise((resolve, reject) => {
        createCore({
            instantiateWasm(imports, receive) {
                WebAssembly.instantiate(module, imports).then(receive, reject);
                return {};
            },
            checksum,
            compress,
            decompress,
        }).then(resolve, reject);
    });
}
