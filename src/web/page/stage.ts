// What the site and a packed game share: loading, the canvas, the clock, input and failure.
import { canvas, find, stage } from "./dom.ts";
import { type Engine, loadEngine } from "./engine.ts";
import { toggleFullscreen } from "./fullscreen.ts";
import { focusGame, shareKeyboard } from "./keyboard.ts";
import { showMuted, startSound } from "./sound.ts";
import { startTouchPad } from "./touch_pad.ts";

export interface Page {
    /** The function keys that this player uses. The others stay the browser's. */
    functionKeys: string[];
    /** Whether a finger on the picture scrolls the page. If so, the game gets only its taps. */
    scrolls?: boolean;
    /** The engine's function that starts the player, if it is not "start". */
    entry?: string;
    /** Before the player starts. */
    prepare?(engine: Engine): void;
    /** After each of the display's frames. */
    update?(engine: Engine): void;
    /** The canvas's pixels to one unit of the window's size, in a room of so many CSS pixels. It is 1 unless given. */
    density?(room: DOMRect): number;
}

const room = find("#room", HTMLElement);

let running: Engine | undefined;

/** Shows a message in place of the game, for good. */
function stop(message: string): void {
    find("#message", HTMLElement).textContent = message;
    stage.dataset.state = "failed";
    void running?.sdl.audioContext?.close();
    running = undefined;
}

function fail(cause: unknown): void {
    if (stage.dataset.state === "failed") return;
    const crashed = typeof WebAssembly === "object" && cause instanceof WebAssembly.RuntimeError;
    const message = cause instanceof Error ? cause.message : String(cause);
    stop(crashed || cause instanceof RangeError ? `The game crashed: ${message}.` : message);
    console.error(cause);
}

/** For the functions whose text is an error, or empty. */
function must(error: string): void {
    if (error) throw new Error(error);
}

/** To a whole number of the display's pixels, and if it can of CSS pixels too, since some browsers round to those. */
function whole(length: number): number {
    const steps = Number.isInteger(devicePixelRatio) ? 1 : devicePixelRatio;
    return Math.round(length * steps) / steps;
}

/** Gives the canvas one of the display's pixels for each of its own, so that the browser never stretches it. */
function sizeCanvas(): void {
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
}

function iterate(engine: Engine, page: Page, seconds: number): void {
    const box = room.getBoundingClientRect();
    const pixels = (length: number) => Math.round(whole(length) * devicePixelRatio);
    must(engine.call("iterate", seconds, pixels(box.width), pixels(box.height), page.density?.(box) ?? 1));
    sizeCanvas();
    page.update?.(engine);
}

/** The player gives up the time that it misses, so a tab that was hidden goes on from where it was. */
function run(engine: Engine, page: Page): void {
    const onFrame = (milliseconds: number) => {
        if (stage.dataset.state === "failed") return;
        try {
            if (!document.hidden) iterate(engine, page, milliseconds / 1000);
            const status = engine.call("status");
            if (status === "ended") {
                find("#again", HTMLElement).textContent = "Play again";
                return stop("The game has ended.");
            }
            showMuted(status === "muted");
            if (stage.dataset.state !== "playing") stage.dataset.state = "playing";
            requestAnimationFrame(onFrame);
        } catch (cause) {
            fail(cause);
        }
    };
    requestAnimationFrame(onFrame);
}

function listen(engine: Engine, page: Page): void {
    shareKeyboard([...page.functionKeys, "F8"], () => engine.call("release_keys"));
    // SDL would keep the page from scrolling over the canvas. A tap still reaches it, as a click.
    const keepFromSdl = (event: Event) => {
        const zoomsPicture = event instanceof WheelEvent && !event.ctrlKey && stage.classList.contains("debugging");
        if (!zoomsPicture) event.stopPropagation();
    };
    for (const type of page.scrolls ? ["wheel", "touchstart", "touchmove", "touchend", "touchcancel"] : ["wheel"]) {
        room.addEventListener(type, keepFromSdl, { capture: true, passive: true });
    }
    canvas.addEventListener("webglcontextlost", () => fail("The browser has taken its graphics device back."));
}

export async function start(page: Page): Promise<void> {
    find("#again", HTMLElement).addEventListener("click", () => location.reload());
    find("#fullscreen", HTMLElement).addEventListener("click", () => {
        toggleFullscreen();
        focusGame();
    });
    startTouchPad((buttons) => running?.call("hold_pad", buttons));
    try {
        const files = JSON.parse(find("#files", HTMLScriptElement).text);
        const engine = await loadEngine(files, find("#progress", HTMLProgressElement));
        page.prepare?.(engine);
        must(engine.call(page.entry ?? "start"));
        running = engine;
        listen(engine, page);
        startSound(engine);
        run(engine, page);
    } catch (cause) {
        fail(cause);
    }
}
