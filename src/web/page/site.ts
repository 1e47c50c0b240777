// What the playground and the gallery share: the player's buttons, its downloads, notices and the debugger.
import { canvas, find, findAll, make, stage } from "./dom.ts";
import type { Engine } from "./engine.ts";
import { leaveFullscreen } from "./fullscreen.ts";
import { sendKey } from "./keyboard.ts";
import { type Page, start } from "./stage.ts";

/** As hblank_state() gives it. */
export interface State {
    demo: string;
    frame: number;
    playing: boolean;
    debugging: boolean;
    recording: boolean;
    /** Whether what plays can be tuned. */
    art: boolean;
    tuning: boolean;
    unsaved: boolean;
}

/** The player's commands that have a button, with their keys' `code` and `keyCode`. */
const commands: Record<string, [string, number]> = {
    debugging: ["F1", 112],
    tuning: ["KeyT", 84],
    next: ["PageDown", 34],
    playing: ["KeyP", 80],
    frame: ["Period", 190],
    line: ["Slash", 191],
    crt: ["F3", 114],
    recording: ["F9", 120],
    screenshot: ["F12", 123],
};
/** The debugger's layout is made for the first size, and scrolls below the second. */
const debuggerSizes = { best: { width: 1280, height: 720 }, least: { width: 1132, height: 572 } };
const savedFolder = "/saved";

const notice = find("#notice", HTMLElement);
let state: State = {
    demo: "",
    frame: 0,
    playing: true,
    debugging: false,
    recording: false,
    art: false,
    tuning: false,
    unsaved: false,
};

export function command(name: string): void {
    const [code, keyCode] = commands[name === "debugging" && state.tuning ? "tuning" : name] ?? [""];
    for (const down of [true, false]) sendKey(code, down, keyCode);
}

export function tell(...content: (string | Node)[]): void {
    find("#notice p", HTMLElement).replaceChildren(...content);
    notice.hidden = content.length === 0;
}

function showState(now: State): void {
    if (now.frame !== state.frame) find("#frame", HTMLElement).textContent = String(now.frame);
    for (const name of ["playing", "recording", "art"] as const) stage.classList.toggle(name, now[name]);
    // The tuning view takes the page as the debugger does.
    stage.classList.toggle("debugging", now.debugging || now.tuning);
    state = now;
}

/** A frame may forbid downloads, so the file is shown as a link too. */
export function offer(name: string, file: Blob): void {
    URL.revokeObjectURL(notice.querySelector("a")?.href ?? "");
    const link = make("a", { href: URL.createObjectURL(file), download: name }, name);
    if (file.type.startsWith("image/")) link.prepend(make("img", { src: link.href, alt: "" }));
    tell(link);
    link.click();
}

/** Each file that the player has finished. */
function offerSavedFiles(engine: Engine): void {
    for (const name of engine.files.readdir(savedFolder).filter((file) => !file.startsWith("."))) {
        const path = `${savedFolder}/${name}`;
        const type = /\.(png|gif)$/.test(name) ? `image/${name.slice(-3)}` : "application/octet-stream";
        offer(name, new Blob([engine.files.readFile(path)], { type }));
        engine.files.unlink(path);
    }
}

function passClipboardOn(engine: Engine): void {
    const text = engine.call("take_clipboard");
    if (!text) return;
    const show = () => tell(`Copy this: ${text}`);
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(show);
    else show();
}

/** The debugger's text has the page's size, or less where that lets all of it fit. */
function density(room: DOMRect): number {
    if (!state.debugging && !state.tuning) return 1;
    const fitting = (size: { width: number; height: number }) =>
        Math.min(room.width / size.width, room.height / size.height);
    const zoom = Math.min(Math.max(fitting(debuggerSizes.best), 0.8), fitting(debuggerSizes.least), 1);
    return Math.max(zoom * devicePixelRatio, 1);
}

function giveKeyboardBack(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.target !== canvas || state.debugging || state.tuning) return;
    leaveFullscreen();
    find("[data-command]", HTMLElement).focus({ preventScroll: true });
}

/** The style sheet makes the picture's room a whole number of times the screen, in the display's own pixels. */
function noteDensity(): void {
    document.documentElement.style.setProperty("--dots", String(devicePixelRatio));
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", noteDensity, { once: true });
}

export interface SitePage extends Pick<Page, "entry" | "prepare"> {
    /** After each of the display's frames. */
    update(engine: Engine, now: State, before: State): void;
}

export function startSite(page: SitePage): void {
    for (const button of findAll("[data-command]")) {
        button.addEventListener("click", () => command(button.dataset.command ?? ""));
    }
    find("#notice > button", HTMLElement).addEventListener("click", () => tell());
    window.addEventListener("keydown", giveKeyboardBack, { capture: true });
    window.addEventListener("beforeunload", (event) => state.unsaved && event.preventDefault());
    noteDensity();
    const update = (engine: Engine) => {
        const before = state;
        showState(JSON.parse(engine.call("state")));
        page.update(engine, state, before);
        offerSavedFiles(engine);
        if (state.debugging) passClipboardOn(engine);
    };
    void start({ ...page, functionKeys: ["F1", "F2", "F3", "F4", "F9", "F12"], scrolls: true, update, density });
}
