/** A file's path from the page, and its size in bytes. A host that compresses it would report another size. */
export interface Wanted {
    name: string;
    size: number;
}

export type Bytes = Uint8Array<ArrayBuffer>;

declare global {
    /** Set by a file's stand-in: see `standIn`. */
    var hblankBase64: string | undefined;
}

const mostAtOnce = 8;

async function fetchBytes(url: string, advance: (bytes: number) => void): Promise<Bytes> {
    // A cached file could be older than the page.
    const response = await fetch(url, { cache: "no-cache" });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const pieces: Bytes[] = [];
    const reader = response.body.getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        pieces.push(piece.value);
        advance(piece.value.length);
    }
    const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
        bytes.set(piece, at);
        at += piece.length;
    }
    return bytes;
}

/** A page with no origin, on file: or in a sandbox, can load scripts but fetch nothing. So FILE.js may hold FILE. */
async function standIn(url: string): Promise<Bytes> {
    await new Promise((onload, onerror) => {
        document.head.append(Object.assign(document.createElement("script"), { src: `${url}.js`, onload, onerror }));
    });
    const text = atob(globalThis.hblankBase64 ?? "");
    globalThis.hblankBase64 = undefined;
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; ++at) bytes[at] = text.charCodeAt(at);
    return bytes;
}

function explain(path: string, cause: unknown): string {
    if (location.protocol === "file:") {
        return "A browser does not let a page that is opened from a folder load its files. Put the folder on a web server, or run “python3 -m http.server” in it.";
    }
    if (origin === "null")
        return "This frame's sandbox keeps the page from loading its files. It needs allow-same-origin.";
    const answer = cause instanceof Error && !(cause instanceof TypeError) ? cause.message : "the connection failed";
    return `Could not download ${path}: ${answer}.`;
}

async function downloadOne(path: string, advance: (bytes: number) => void): Promise<Bytes> {
    const url = path.split("/").map(encodeURIComponent).join("/");
    try {
        return await fetchBytes(url, advance);
    } catch (cause) {
        const bytes = origin === "null" || location.protocol === "file:" ? await standIn(url).catch(() => null) : null;
        if (!bytes) throw new Error(explain(path, cause));
        return bytes;
    }
}

/** All the files, by path. The bar follows the bytes as they come. */
export async function download(files: Wanted[], bar: HTMLProgressElement): Promise<Map<string, Bytes>> {
    const got = new Map<string, Bytes>();
    const waiting = files.map(({ name }) => name);
    bar.max = files.reduce((sum, { size }) => sum + size, 0);
    const advance = (bytes: number) => {
        bar.value += bytes;
    };
    const work = async () => {
        for (let path = waiting.shift(); path !== undefined; path = waiting.shift()) {
            got.set(path, await downloadOne(path, advance));
        }
    };
    await Promise.all(Array.from({ length: mostAtOnce }, work));
    return got;
}
