// The buttons on a touch screen. They are the first player's, whatever keys the game has bound, and are named after
// the usual keys.
import { find, findAll, stage } from "./dom.ts";

/** In the order of their bits. */
const order = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "KeyZ", "KeyX", "KeyC", "KeyV", "Enter", "Tab"];
let hold = (_buttons: number) => {};

const cross = find("#cross", HTMLElement);
/** The keys under each finger. One that lands on the cross steers until it lifts, wherever it strays. */
const fingers = new Map<number, { steers: boolean; keys: string[] }>();

function arrowsAt({ clientX, clientY }: PointerEvent): string[] {
    const box = cross.getBoundingClientRect();
    const x = clientX - (box.left + box.right) / 2;
    const y = clientY - (box.top + box.bottom) / 2;
    const distance = Math.hypot(x, y);
    if (distance < box.width / 10) return [];
    // Each of the eight directions gets about the same angle.
    const along = (offset: number, less: string, more: string) =>
        Math.abs(offset) > distance * 0.42 ? [offset < 0 ? less : more] : [];
    return [...along(x, "ArrowLeft", "ArrowRight"), ...along(y, "ArrowUp", "ArrowDown")];
}

function buttonsAt({ clientX, clientY }: PointerEvent): string[] {
    const key = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-pad]")?.dataset.pad;
    return key ? [key] : [];
}

function sendChanges(): void {
    const held = new Set([...fingers.values()].flatMap((finger) => finger.keys));
    for (const button of findAll("[data-pad]")) button.classList.toggle("held", held.has(button.dataset.pad ?? ""));
    hold(order.reduce((bits, key, place) => (held.has(key) ? bits | (1 << place) : bits), 0));
}

function move(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    finger.keys = finger.steers ? arrowsAt(event) : buttonsAt(event);
    sendChanges();
}

function lift(event: PointerEvent): void {
    if (fingers.delete(event.pointerId)) sendChanges();
}

export function startTouchPad(onChange: (buttons: number) => void): void {
    hold = onChange;
    for (const half of findAll(".pad")) {
        half.addEventListener("pointerdown", (event) => {
            fingers.set(event.pointerId, { steers: cross.contains(event.target as Node), keys: [] });
            move(event);
        });
        // Or a long press would select text or open a menu, and a tap would take the focus from the canvas.
        for (const type of ["touchstart", "contextmenu", "mousedown"]) {
            half.addEventListener(type, (event) => event.preventDefault(), { passive: false });
        }
    }
    window.addEventListener("pointermove", move);
    window.addEventListener("pointerup", lift);
    window.addEventListener("pointercancel", lift);

    // A laptop with a touch screen gets them at the first touch of the picture.
    const show = () => document.documentElement.classList.add("touch");
    if (matchMedia("(pointer: coarse)").matches) show();
    stage.addEventListener("touchend", show, { capture: true, passive: true });
}
