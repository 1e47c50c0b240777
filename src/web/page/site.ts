// The demos' page. Its address names what is playing, as in #road, #road&debug or #road&frame=600.
import { canvas, find, findAll, stage } from "./dom.ts";
import type { Engine } from "./engine.ts";
import { leaveFullscreen } from "./fullscreen.ts";
import { focusGame, sendKey } from "./keyboard.ts";
import { start } from "./stage.ts";

/** As hblank_state() gives it. */
interface State {
    demo: string;
    frame: number;
    playing: boolean;
    debugging: boolean;
    recording: boolean;
}

/** The player's commands that have a button, with their keys' `code` and `keyCode`. */
const commands: Record<string, [string, number]> = {
    debugging: ["F1", 112],
    next: ["PageDown", 34],
    playing: ["KeyP", 80],
    crt: ["F3", 114],
    recording: ["F9", 120],
    screenshot: ["F12", 123],
};
const demos = findAll("[data-demo]").map((card) => card.dataset.demo ?? "");
/** Ten minutes, which take a second or two to run through. */
const lastFrameOfLink = 36000;
/** The debugger's layout is made for the first size, and scrolls below the second. */
const debuggerSizes = { best: { width: 1280, height: 720 }, least: { width: 1132, height: 572 } };
const savedFolder = "/saved";

const notice = find("#notice", HTMLElement);
let state: State = { demo: "", frame: 0, playing: true, debugging: false, recording: false };

function command(name: string): void {
    const [code, keyCode] = commands[name] ?? [""];
    for (const down of [true, false]) sendKey(code, down, keyCode);
}

function tell(...content: (string | Node)[]): void {
    find("#notice p", HTMLElement).replaceChildren(...content);
    notice.hidden = content.length === 0;
}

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

function showState(now: State): void {
    const before = state;
    state = now;
    if (now.frame !== before.frame) find("#frame", HTMLElement).textContent = String(now.frame);
    for (const name of ["playing", "debugging", "recording"] as const) stage.classList.toggle(name, now[name]);
    if (now.demo === before.demo && now.debugging === before.debugging) return;
    showDemo(now.demo);
    // The first is the address's own doing. After that, the keys may have changed the demo or the view.
    const address = `#${now.demo}${now.debugging ? "&debug" : ""}`;
    if (before.demo && location.hash.replace(/&frame=\d+/, "") !== address) history.replaceState(null, "", address);
}

/** Downloads each screenshot or GIF that the player has finished. A frame may forbid that, so it is shown too. */
function offerSavedFiles(engine: Engine): void {
    for (const name of engine.files.readdir(savedFolder).filter((file) => !file.startsWith("."))) {
        const path = `${savedFolder}/${name}`;
        const url = URL.createObjectURL(new Blob([engine.files.readFile(path)], { type: `image/${name.slice(-3)}` }));
        engine.files.unlink(path);
        URL.revokeObjectURL(notice.querySelector("a")?.href ?? "");
        const link = Object.assign(document.createElement("a"), { href: url, download: name });
        link.append(Object.assign(new Image(), { src: url, alt: "" }), name);
        tell(link);
        link.click();
    }
}

function passClipboardOn(engine: Engine): void {
    const text = engine.call("take_clipboard");
    if (!text) return;
    const show = () => tell(`Copy this: ${text}`);
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(show);
    else show();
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
        const file = event.dataTransfer?.files[0];
        if (file) replay(engine, file).catch(() => tell(`Could not read ${file.name}.`));
    });
    // A page that holds this one in a frame keeps its keyboard.
    if (window.top === window && document.activeElement === document.body) focusGame();
}

function update(engine: Engine): void {
    showState(JSON.parse(engine.call("state")));
    if (wantsDebugger === !state.debugging) command("debugging");
    wantsDebugger = undefined;
    offerSavedFiles(engine);
    if (state.debugging) passClipboardOn(engine);
}

/** The debugger's text has the page's size, or less where that lets all of it fit. */
function density(room: DOMRect): number {
    if (!state.debugging) return 1;
    const fitting = (size: { width: number; height: number }) =>
        Math.min(room.width / size.width, room.height / size.height);
    const zoom = Math.min(Math.max(fitting(debuggerSizes.best), 0.8), fitting(debuggerSizes.least), 1);
    return Math.max(zoom * devicePixelRatio, 1);
}

function giveKeyboardBack(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.target !== canvas || state.debugging) return;
    leaveFullscreen();
    find("[data-command]", HTMLElement).focus({ preventScroll: true });
}

/** The style sheet makes the picture's room a whole number of times the screen, in the display's own pixels. */
function noteDensity(): void {
    document.documentElement.style.setProperty("--dots", String(devicePixelRatio));
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", noteDensity, { once: true });
}

for (const button of findAll("[data-command]")) {
    button.addEventListener("click", () => {
        command(button.dataset.command ?? "");
        focusGame();
    });
}
for (const card of findAll("[data-demo]")) {
    card.addEventListener("click", () => {
        // Following a link takes the focus, so this waits until that is done.
        setTimeout(focusGame);
        stage.scrollIntoView({ block: "nearest" });
    });
}
find("#notice button", HTMLElement).addEventListener("click", () => tell());
window.addEventListener("keydown", giveKeyboardBack, { capture: true });
window.addEventListener("hashchange", () => showDemo(readAddress().demo));
noteDensity();
showDemo(readAddress().demo);
void start({ functionKeys: ["F1", "F2", "F3", "F4", "F9", "F12"], scrolls: true, prepare, update, density });
