// Keeps the picture in step with the editor, and says how the script is doing.
import { find, make, stage } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { goToLine, markError, script } from "./editor.ts";
import { longestScript } from "./link.ts";
import { showSliders } from "./sliders.ts";

/** As hblank_follow_script() gives it. */
interface Progress {
    /** A new version is on its way to the frame on show. */
    busy: boolean;
    version: number;
    error: string;
    /** That the error blames, or 0. */
    line: number;
    /** The version on show has failed. */
    stopped: boolean;
}

const verdict = find("#verdict", HTMLElement);
/** In milliseconds. A half-typed line is not called wrong until the typing pauses. */
const pauseBeforeError = 500;
const slowTry = 100;

/** What the engine has yet to be told. */
let wanted: "open_script" | "edit_script" | undefined;
let changedAt = 0;
/** The longest that the last version held up the page. After a slow one, the next waits for a pause in the typing. */
let longestTry = 0;
let hasWorked = false;
const shown = { version: -1, verdict: "" };

export function playFromStart(): void {
    wanted = "open_script";
    changedAt = -Infinity;
    hasWorked = false;
    shown.verdict = "";
    verdict.dataset.state = "busy";
}

export function playOn(): void {
    wanted ??= "edit_script";
    changedAt = performance.now();
    verdict.dataset.state = "busy";
}

function showVerdict({ error, line, stopped }: Progress): void {
    // The line has a button of its own.
    const message = error.replace(/main\.lua:\d+: /, "").slice(0, 600);
    markError(line, message);
    verdict.classList.toggle("wrong", error !== "");
    if (!error) {
        verdict.replaceChildren("✓ No errors");
        return;
    }
    const place = line > 0 ? [make("button", { type: "button", onclick: () => goToLine(line) }, `Line ${line}`)] : [];
    const going = stopped ? "It goes on when you mend that." : hasWorked ? "The last good version is on show." : "";
    verdict.replaceChildren(...place, make("b", {}, message), make("br", {}), going);
}

function send(engine: Engine, call: string): void {
    const text = script();
    const isTooLong = new Blob([text]).size > longestScript;
    // A zero would end the text early.
    const refusal = isTooLong
        ? `a script may have ${longestScript / 1000} KB here`
        : text.includes("\0") && "this is not text";
    engine.call(call, refusal ? `error("${refusal}")` : text);
    stage.classList.toggle("uses-pad", /\bpad\s*\(/.test(text));
}

/** For each of the display's frames. */
export function follow(engine: Engine): void {
    const began = performance.now();
    if (wanted && (longestTry < slowTry || began - changedAt > pauseBeforeError)) {
        send(engine, wanted);
        wanted = undefined;
        longestTry = 0;
    }
    const progress: Progress = JSON.parse(engine.call("follow_script"));
    longestTry = Math.max(longestTry, performance.now() - began);
    if (wanted || progress.busy) return;

    hasWorked ||= !progress.error;
    if (progress.version !== shown.version) showSliders(engine, playOn);
    shown.version = progress.version;
    if (progress.error && began - changedAt < pauseBeforeError) return;
    const words = JSON.stringify([progress.error, progress.stopped]);
    if (words !== shown.verdict) showVerdict(progress);
    shown.verdict = words;
    const state = progress.error ? "wrong" : "right";
    if (verdict.dataset.state !== state) verdict.dataset.state = state;
}
