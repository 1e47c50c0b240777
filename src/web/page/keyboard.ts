// SDL listens on the canvas, and swallows every key that it hears. This keeps the browser's own keys from it.
import { canvas } from "./dom.ts";
import { toggleFullscreen } from "./fullscreen.ts";

/** As if that key went down or up. SDL takes a key's place from its `code`, and its meaning from its `keyCode`. */
export function sendKey(code: string, down: boolean, keyCode = 0): void {
    canvas.dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code, keyCode }));
}

export function focusGame(): void {
    canvas.focus({ preventScroll: true });
}

function isForBrowser(event: KeyboardEvent, functionKeys: string[]): boolean {
    if (event.key === "Control") return false;
    if (event.ctrlKey || event.metaKey || event.altKey) return true;
    if (event.code === "Tab") return event.shiftKey;
    return /^(F\d+|Browser.*)$/.test(event.code) && !functionKeys.includes(event.code);
}

/** `functionKeys` are those that the player uses. `releaseKeys` is for when their going up would not be heard. */
export function shareKeyboard(functionKeys: string[], releaseKeys: () => void): void {
    const filter = (event: KeyboardEvent) => {
        if (event.code === "F11" || (event.key === "Enter" && event.altKey)) {
            event.stopPropagation();
            // Without the right to it, the browser's own fullscreen is better.
            if (!document.fullscreenEnabled) return;
            event.preventDefault();
            if (!event.repeat) toggleFullscreen();
        } else if (event.target === canvas && isForBrowser(event, functionKeys)) {
            event.stopPropagation();
            if (event.key === "Meta") releaseKeys();
        }
    };
    window.addEventListener("keydown", filter, { capture: true });
    canvas.addEventListener("blur", releaseKeys);
    canvas.addEventListener("pointerdown", focusGame);
}
