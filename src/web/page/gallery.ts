// The demos' page. Its address names what is playing, as in #road, #road&debug or #road&frame=600.
import { isArt, openArt, readAll, sampleArt } from "./art.ts";
import { find, findAll, stage } from "./dom.ts";
import type { Bytes } from "./download.ts";
import type { Engine } from "./engine.ts";
import { focusGame } from "./keyboard.ts";
import { command, type State, startSite, tell } from "./site.ts";

const demos = findAll("[data-demo]").map((card) => card.dataset.demo ?? "");
/** Ten minutes, which take a second or two to run through. */
const lastFrameOfLink = 36000;

function readAddress(): { demo: string; frame: number; debug: boolean } {
    const words = new URLSearchParams(location.hash.slice(1));
    const named = [...words.keys()][0];
    const demo = demos.find((name) => name === named) ?? demos[0] ?? "";
    if (named !== undefined && named !== demo) tell(`There is no demo named “${named}”, so here is ${demo}.`);
    const frame = Math.min(Math.max(Math.floor(Number(words.get("frame"))) || 0, 0), lastFrameOfLink);
    return { demo, frame, debug: words.has("debug") };
}

function showDemo(demo: string): void {
    document.title = `${demo} · hblank`;
    for (const about of findAll("[data-about]")) about.hidden = about.dataset.about !== demo;
    for (const card of findAll("[data-demo]")) card.setAttribute("aria-current", String(card.dataset.demo === demo));
}

function followPlayer(now: State, before: State): void {
    if (now.demo === before.demo && now.debugging === before.debugging) return;
    showDemo(now.demo);
    // The first is the address's own doing. After that, the keys may have changed the demo or the view.
    const address = now.art ? location.pathname : `#${now.demo}${now.debugging ? "&debug" : ""}`;
    if (before.demo && location.hash.replace(/&frame=\d+/, "") !== address) history.replaceState(null, "", address);
}

/** Plays the demo that the address names, from a recording if one is given. */
function open(engine: Engine, recording = ""): void {
    const { demo, frame } = readAddress();
    const error = engine.call("open", demo, frame, recording);
    if (error) tell(error);
}

async function replay(engine: Engine, file: File): Promise<void> {
    tell();
    engine.files.writeFile(`/${file.name}`, new Uint8Array(await file.arrayBuffer()));
    open(engine, `/${file.name}`);
    engine.files.unlink(`/${file.name}`);
}

/** Whether the address asks for the debugger, until the player has been told. */
let wantsDebugger: boolean | undefined;

/** Art has been opened, and the player has yet to show it. */
let wantsTuning = false;

function tune(engine: Engine, files: Map<string, Bytes>): void {
    const error = openArt(engine, files);
    error ? tell(error) : tell();
    wantsTuning = !error;
    focusGame();
}

async function take(engine: Engine, files: File[]): Promise<void> {
    const [first] = files;
    if (!first) return;
    try {
        if (files.some(({ name }) => isArt(name))) tune(engine, await readAll(files));
        else await replay(engine, first);
    } catch {
        tell(`Could not read ${first.name}.`);
    }
}

function followAddress(engine: Engine): void {
    tell();
    open(engine);
    wantsDebugger = readAddress().debug;
}

function prepare(engine: Engine): void {
    followAddress(engine);
    window.addEventListener("hashchange", () => followAddress(engine));
    stage.addEventListener("dragover", (event) => event.preventDefault());
    stage.addEventListener("drop", (event) => {
        event.preventDefault();
        void take(engine, [...(event.dataTransfer?.files ?? [])]);
    });
    const chooser = find("#art-files", HTMLInputElement);
    chooser.addEventListener("change", () => {
        void take(engine, [...(chooser.files ?? [])]);
        chooser.value = "";
    });
    find("#own-art", HTMLElement).addEventListener("click", () => chooser.click());
    find("#sample-art", HTMLElement).addEventListener("click", () => tune(engine, sampleArt(engine)));
    // A page that holds this one in a frame keeps its keyboard.
    if (window.top === window && document.activeElement === document.body) focusGame();
}

function update(_: Engine, now: State, before: State): void {
    followPlayer(now, before);
    if (wantsDebugger === !now.debugging) command("debugging");
    wantsDebugger = undefined;
    if (wantsTuning && now.art && !now.tuning) command("tuning");
    wantsTuning &&= !now.art;
}

for (const button of findAll("[data-command]")) button.addEventListener("click", focusGame);
for (const card of findAll("[data-demo]")) {
    card.addEventListener("click", () => {
        // Following a link takes the focus, so this waits until that is done.
        setTimeout(focusGame);
        stage.scrollIntoView({ block: "nearest" });
    });
}
window.addEventListener("hashchange", () => showDemo(readAddress().demo));
showDemo(readAddress().demo);
startSite({ prepare, update });
