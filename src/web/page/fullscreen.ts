// Where a browser has no fullscreen, as on an iPhone or in a frame without leave, the stage fills the page instead.
import { stage } from "./dom.ts";

function fill(on: boolean): void {
    stage.classList.toggle("full", on);
}

export function leaveFullscreen(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    fill(false);
}

export function toggleFullscreen(): void {
    if (stage.classList.contains("full")) {
        leaveFullscreen();
        return;
    }
    fill(true);
    if (document.fullscreenEnabled) stage.requestFullscreen({ navigationUI: "hide" }).catch(() => undefined);
}

document.addEventListener("fullscreenchange", () => fill(document.fullscreenElement === stage));
