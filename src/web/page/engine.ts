// The C++ side: src/web/*.cpp, as Emscripten links it.
import { canvas } from "./dom.ts";
import { type Bytes, download, type Wanted } from "./download.ts";

interface Module {
    ccall(name: string, returns: "string", types: string[], values: (string | number)[]): string;
    FS: {
        mkdirTree(path: string): void;
        writeFile(path: string, data: Bytes): void;
        readFile(path: string): Bytes;
        readdir(path: string): string[];
        unlink(path: string): void;
    };
}

declare global {
    /** From game.js, unless that failed to load. */
    var createPlayer: ((settings: object) => Promise<Module>) | undefined;
}

export interface Engine {
    files: Module["FS"];
    /** SDL plays through the context that it finds here. */
    sdl: { audioContext?: AudioContext };
    /** Calls hblank_NAME. Each of those returns text. */
    call(name: string, ...values: (string | number)[]): string;
}

const program = "game.wasm";

/** Whether the browser accepts a module whose one function has these instructions. */
function accepts(code: number[]): boolean {
    const start = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
    return WebAssembly.validate(new Uint8Array([...start, 10, code.length + 4, 1, code.length + 2, 0, ...code, 11]));
}

function missingFeature(): string | undefined {
    if (typeof WebAssembly !== "object") return "WebAssembly";
    if (!accepts([65, 0, 253, 15, 26])) return "WebAssembly SIMD"; // i32.const 0; i8x16.splat; drop
    if (!accepts([6, 64, 25, 11])) return "WebAssembly exceptions"; // try; catch_all; end
    return undefined;
}

/** One of the files is the program. The others go in the engine's file system, under their own paths. */
export async function loadEngine(wanted: Wanted[], bar: HTMLProgressElement): Promise<Engine> {
    const missing = missingFeature();
    if (missing) {
        throw new Error(`This browser lacks ${missing}. Chrome 95, Firefox 100, Safari 16.4 and later ones have it.`);
    }
    if (!globalThis.createPlayer) throw new Error("Could not download game.js.");
    const files = await download(wanted, bar);
    const compiled = await WebAssembly.compile(files.get(program) ?? new Uint8Array()).catch(() => {
        throw new Error(`The download of ${program} is damaged.`);
    });
    files.delete(program);

    const sdl = {};
    const module = await new Promise<Module>((resolve, reject) => {
        const instantiateWasm = (imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => {
            WebAssembly.instantiate(compiled, imports).then(take).catch(reject);
        };
        // SDL asks for this context when there is no WebGL.
        const createContext = () => canvas.getContext("2d");
        globalThis.createPlayer?.({ canvas, instantiateWasm, createContext, SDL2: sdl }).then(resolve, reject);
    });
    for (const [path, bytes] of files) {
        module.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
        module.FS.writeFile(`/${path}`, bytes);
    }
    return {
        files: module.FS,
        sdl,
        call(name, ...values) {
            const types = values.map((value) => typeof value);
            return module.ccall(`hblank_${name}`, "string", types, values);
        },
    };
}
