// Serves build/web on this computer alone, on the port given or else on the first free one from 8000.

import { context } from "esbuild";

const asked = process.argv[2];
if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 65536)) {
    console.error(`The port is "${asked}", but must be a number up to 65535.`);
    process.exit(2);
}
const server = await context({});
try {
    const { port } = await server.serve({ servedir: "build/web", host: "127.0.0.1", port: asked ? +asked : undefined });
    console.log(`The page is at http://localhost:${port}/ until you press Ctrl-C.`);
} catch (error) {
    console.error(`The page cannot be served: ${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
}
