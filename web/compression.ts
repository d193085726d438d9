// What zlib does on the desktop, for the browser, whose own streams take no dictionary.

import crc32 from "crc-32";
import * as pako from "pako";

export function compress(text: Uint8Array, dictionary: Uint8Array): Uint8Array {
    return pako.deflate(text, { level: 9, dictionary });
}

export function decompress(packed: Uint8Array, dictionary: Uint8Array, limit: number): Uint8Array | null {
    const text = new Uint8Array(limit);
    const stream = Object.assign(new pako.ZStream(), {
        input: packed,
        avail_in: packed.length,
        output: text,
        avail_out: limit,
    });
    pako.zlibInflateInit(stream);
    let status = pako.zlibInflate(stream, pako.Z_FINISH);
    if (status === pako.Z_NEED_DICT && pako.zlibInflateSetDictionary(stream, dictionary) === pako.Z_OK) {
        status = pako.zlibInflate(stream, pako.Z_FINISH);
    }
    return status === pako.Z_STREAM_END || stream.avail_out === 0 ? text.subarray(0, stream.next_out) : null;
}

export function checksum(bytes: Uint8Array): number {
    return crc32.buf(bytes) >>> 0;
}
