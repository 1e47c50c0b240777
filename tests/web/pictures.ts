// Holds what the browser shows to what the native command renders.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import type { Frame, Page } from "playwright-core";
import { PNG } from "pngjs";
import { checkout } from "./browser.ts";

mkdirSync(`${checkout}/build-web/tests/work`, { recursive: true });
/** It is kept until the next run, with the pictures of a failure. */
export const work = mkdtempSync(`${checkout}/build-web/tests/work/`);

export function hblank(...words: string[]): string {
    return execFileSync(`${checkout}/build/hblank`, words, { cwd: work, encoding: "utf8", stdio: "pipe" });
}

/** The first player's buttons in each frame, such as "left+a" or "-". */
export function recording(buttons: string[]): string {
    return `hblank-input 1\n${buttons.map((held, frame) => `${frame} ${held} -\n`).join("")}`;
}

export function repeat(buttons: string, frames: number): string[] {
    return Array.from({ length: frames }, () => buttons);
}

export function native(source: string, frame: number, buttons: string[] = []): PNG {
    writeFileSync(`${work}/native.input`, recording(buttons));
    hblank("render", source, "--frame", String(frame), "--replay", "native.input", "-o", "native.png");
    return PNG.sync.read(readFileSync(`${work}/native.png`));
}

export async function drawn(page: Page | Frame): Promise<PNG> {
    const url = await page.evaluate(() => window.lastDrawn);
    return PNG.sync.read(Buffer.from(url.slice(url.indexOf(",")), "base64"));
}

/** Whether it holds the picture there, each pixel a square of exactly its colour. */
function holds(shown: PNG, picture: PNG, zoom: number, left: number, top: number): boolean {
    for (let y = 0; y < picture.height * zoom; ++y) {
        for (let x = 0; x < picture.width * zoom; ++x) {
            const wanted = picture.data.readUIntBE(
                (Math.floor(y / zoom) * picture.width + Math.floor(x / zoom)) * 4,
                3,
            );
            if (shown.data.readUIntBE(((top + y) * shown.width + left + x) * 4, 3) !== wanted) return false;
        }
    }
    return true;
}

/** Whether the picture is anywhere in it, zoomed by a whole number of at least `leastZoom`. */
export function shows(shown: PNG, picture: PNG, leastZoom = 1): boolean {
    const largest = Math.floor(Math.min(shown.width / picture.width, shown.height / picture.height));
    for (let zoom = largest; zoom >= leastZoom; --zoom) {
        for (let top = 0; top + picture.height * zoom <= shown.height; ++top) {
            for (let left = 0; left + picture.width * zoom <= shown.width; ++left) {
                if (holds(shown, picture, zoom, left, top)) return true;
            }
        }
    }
    return false;
}

export function assertShows(shown: PNG, picture: PNG, name: string, leastZoom = 1): void {
    if (shows(shown, picture, leastZoom)) return;
    writeFileSync(`${work}/${name}-actual.png`, PNG.sync.write(shown));
    writeFileSync(`${work}/${name}-expected.png`, PNG.sync.write(picture));
    assert.fail(`the pixels differ: see ${work}/${name}-*.png`);
}

/** That the canvas shows the last frame of a run with these buttons, which a run with none would not. */
export async function assertPlayed(page: Page | Frame, source: string, buttons: string[]): Promise<void> {
    const wanted = native(source, buttons.length - 1, buttons);
    assert(!shows(wanted, native(source, buttons.length - 1)), "these buttons change nothing");
    assertShows(await drawn(page), wanted, "played");
}
