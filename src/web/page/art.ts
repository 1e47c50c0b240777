// The user's own art, which stays in the browser. Each lot of files gets a folder in the engine.
import type { Bytes } from "./download.ts";
import type { Engine } from "./engine.ts";

/** The first of these that any file matches is what opens. The other files are there for it to name. */
const kinds = [/\.toml$/i, /\.(tmx|tmj|json)$/i, /\.(png|jpe?g|gif|bmp|webp|tga|ase|aseprite)$/i];
const sample = { folder: "/share/hblank/assets/falls", files: ["falls.toml", "falls.aseprite"] };
let lots = 0;

export function isArt(name: string): boolean {
    return kinds.some((kind) => kind.test(name));
}

/** Pictures are layers, from the back in the order of their names. Returns an error, or nothing. */
export function openArt(engine: Engine, files: Map<string, Bytes>): string {
    const folder = `/art/${++lots}/`;
    engine.files.mkdirTree(folder);
    for (const [name, bytes] of files) engine.files.writeFile(folder + name, bytes);
    const names = [...files.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const sources = kinds.map((kind) => names.filter((name) => kind.test(name))).find((found) => found.length > 0);
    if (!sources) return `${names[0]} is not a picture, an Aseprite file, a Tiled map or a set-up.`;
    return engine.call("open_art", JSON.stringify(sources.map((name) => folder + name))).replaceAll(folder, "");
}

export function sampleArt(engine: Engine): Map<string, Bytes> {
    return new Map(sample.files.map((name) => [name, engine.files.readFile(`${sample.folder}/${name}`)]));
}

export async function readAll(files: File[]): Promise<Map<string, Bytes>> {
    const read = async (file: File) => [file.name, new Uint8Array(await file.arrayBuffer())] as const;
    return new Map(await Promise.all(files.map(read)));
}
