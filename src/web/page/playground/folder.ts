// The ROM's folder. It holds the user's own files, which all works share, and which IndexedDB keeps.
import { strToU8, zipSync } from "fflate";
import { make } from "../dom.ts";
import type { Bytes } from "../download.ts";
import type { Engine } from "../engine.ts";

export interface OwnFile {
    name: string;
    bytes: Bytes;
    /** Of a picture. */
    size?: [number, number];
}

const folder = "/rom";
const assets = "/share/hblank/assets";
const largestFile = 32 << 20;
/** A larger picture is made to fit this, since the screen takes its size. */
const largestPicture = { width: 512, height: 480 };
const loadsAsItIs = /\.(png|gif|bmp)$/i;

export const ownFiles = new Map<string, OwnFile>();

function inStore<T>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
    return new Promise((resolve, reject) => {
        const opening = indexedDB.open("hblank-playground");
        opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
        opening.onerror = reject;
        opening.onsuccess = () => {
            const transaction = opening.result.transaction("files", mode);
            const request = ask(transaction.objectStore("files"));
            transaction.oncomplete = () => resolve(request.result);
            transaction.onabort = reject;
            opening.result.close();
        };
    });
}

function put(engine: Engine, file: OwnFile): void {
    ownFiles.set(file.name, file);
    engine.files.writeFile(`${folder}/${file.name}`, file.bytes);
}

/** Brings in those that were kept, by another tab too. */
export async function loadFolder(engine: Engine): Promise<void> {
    engine.files.mkdirTree(folder);
    const kept = await inStore<OwnFile[]>("readonly", (store) => store.getAll()).catch(() => []);
    for (const file of kept) put(engine, file);
}

function filesUnder(engine: Engine, top: string): string[] {
    const names = engine.files.readdir(top).filter((name) => !name.startsWith("."));
    return names.flatMap((name) =>
        name.includes(".") ? name : filesUnder(engine, `${top}/${name}`).map((inner) => `${name}/${inner}`),
    );
}

/** All that a script can load. */
export function artFiles(engine: Engine): string[] {
    return [...ownFiles.keys(), ...filesUnder(engine, assets)];
}

/** Pixel art keeps its bytes, and so its palette. Any other picture becomes a PNG, upright and small enough. */
async function read(file: File): Promise<OwnFile> {
    if (file.size > largestFile) throw new Error(`${file.name} is larger than ${largestFile >> 20} MB.`);
    const name = file.name.replace(/[^\p{L}\p{N}._ -]|^\./gu, "_");
    const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
    if (!file.type.startsWith("image/")) return { name, bytes: await bytesOf(file) };
    const picture = await createImageBitmap(file).catch(() => {
        throw new Error(`${file.name} is not a picture that this browser can read.`);
    });
    const scale = Math.min(largestPicture.width / picture.width, largestPicture.height / picture.height, 1);
    const [width = 1, height = 1] = [picture.width, picture.height].map((side) =>
        Math.max(Math.round(side * scale), 1),
    );
    if (scale === 1 && loadsAsItIs.test(name)) return { name, bytes: await bytesOf(file), size: [width, height] };

    const canvas = make("canvas", { width, height });
    const pen = canvas.getContext("2d");
    if (pen) pen.imageSmoothingQuality = "high";
    pen?.drawImage(picture, 0, 0, width, height);
    const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
    if (!png) throw new Error(`${file.name} could not be made smaller.`);
    return { name: name.replace(/(\.[^.]*)?$/, ".png"), bytes: await bytesOf(png), size: [width, height] };
}

/** It takes another name if a different file has its own, since some work may use that one. */
export async function addFile(engine: Engine, chosen: File): Promise<{ file: OwnFile; isKept: boolean }> {
    const file = await read(chosen);
    await loadFolder(engine);
    const isSame = ({ bytes }: OwnFile) =>
        bytes.length === file.bytes.length && bytes.every((byte, at) => byte === file.bytes[at]);
    const others = artFiles(engine).filter((name) => !isSame(ownFiles.get(name) ?? { name, bytes: new Uint8Array() }));
    const wanted = file.name;
    for (let number = 2; others.some((name) => name.toLowerCase() === file.name.toLowerCase()); ++number) {
        file.name = wanted.replace(/(\.[^.]*)?$/, `-${number}$1`);
    }
    put(engine, file);
    return { file, isKept: await inStore("readwrite", (store) => store.put(file)).then(Boolean, () => false) };
}

export async function removeFile(engine: Engine, name: string): Promise<void> {
    ownFiles.delete(name);
    engine.files.unlink(`${folder}/${name}`);
    await inStore("readwrite", (store) => store.delete(name)).catch(() => undefined);
}

export function ownFilesIn(script: string): string[] {
    return [...ownFiles.keys()].filter((name) => script.includes(name));
}

/** A folder that `hblank run` takes: the script, the files that it names or has read, and an editor's settings. */
export function zipFolder(engine: Engine, name: string, script: string): Blob {
    const files: Record<string, Uint8Array> = {};
    const named = ownFilesIn(script).map((own) => `${folder}/${own}`);
    for (const path of [...engine.call("files_read").split("\n").filter(Boolean), ...named]) {
        files[path.slice((path.startsWith(assets) ? assets : folder).length + 1)] = engine.files.readFile(path);
    }
    const texts: Record<string, string> = { ...JSON.parse(engine.call("editor_files")), "main.lua": script };
    for (const [path, text] of Object.entries(texts)) files[path] = strToU8(text);
    return new Blob([zipSync({ [name]: files }) as Bytes], { type: "application/zip" });
}
