// A browser gives sound only after a key or a touch, so the page starts it, and tells the player when it may play.
import { find } from "./dom.ts";
import type { Engine } from "./engine.ts";
import { focusGame, sendKey } from "./keyboard.ts";

const button = find("#mute", HTMLElement);

export function showMuted(muted: boolean): void {
    if (button.getAttribute("aria-pressed") !== String(muted)) button.setAttribute("aria-pressed", String(muted));
}

export function startSound(engine: Engine): void {
    const { sdl } = engine;
    const report = () => {
        const state = sdl.audioContext?.state;
        if (state !== "closed") engine.call("allow_sound", Number(state === "running" && !document.hidden));
    };
    // Not every such event counts, and a phone call can take the sound away again, so each one tries.
    const wake = () => {
        if (typeof AudioContext !== "function") return;
        sdl.audioContext ??= new AudioContext();
        sdl.audioContext.onstatechange = report;
        if (sdl.audioContext.state !== "closed") void sdl.audioContext.resume().then(report);
    };
    for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
        window.addEventListener(type, wake, { capture: true, passive: true });
    }
    document.addEventListener("visibilitychange", report);
    button.addEventListener("click", () => {
        for (const down of [true, false]) sendKey("F8", down, 119);
        focusGame();
    });
}
