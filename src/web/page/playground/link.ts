// A script as the words of a link: zlib, then base64url. It follows the #, so no server sees it.
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";

/** In bytes. A longer one would not fit the engine's stack or the browser's storage. */
export const longestScript = 500_000;
const longestCode = 60_000;

export function encode(script: string): string {
    const base64 = btoa(strFromU8(zlibSync(strToU8(script), { level: 9 }), true));
    const code = base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
    if (code.length > longestCode) throw new Error("This script is too long for a link. Download it instead.");
    return code;
}

export function decode(code: string): string {
    try {
        const packed = strToU8(atob(code.slice(0, longestCode).replace(/-/g, "+").replace(/_/g, "/")), true);
        const bytes = unzlibSync(packed, { out: new Uint8Array(longestScript + 1) });
        if (packed.length > 6 && bytes.length <= longestScript) return strFromU8(bytes);
    } catch {
        // As for one that is too long.
    }
    throw new Error("The code in this link is cut short, damaged or too long.");
}
