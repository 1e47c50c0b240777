import assert from "node:assert/strict";
import test from "node:test";
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import * as web from "./browser.ts";
import { desktop, downloaded, framesRun, play, portrait, refresh, visit } from "./browser.ts";
import { assertPlayed, assertShows, drawn, native, repeat } from "./pictures.ts";

const site = `${await web.serve(web.siteFolder)}demos.html`;

const canvasSize = (page: Page) => page.$eval("canvas", ({ width, height }) => ({ width, height }));

test("a demo's card plays it, names it in the address, and shows its controls and code", async (t) => {
    const page = await play(t, site, desktop);
    await page.click('[data-demo="road"]');
    await page.waitForSelector('[data-about="road"]');
    await refresh(page);
    assertShows(await drawn(page), native("road", 0), "card", 2);
    assert.equal(page.url(), `${site}#road`);
    assert.equal(await page.title(), "road · hblank");
    assert.match(await page.innerText("article:visible"), /curves and hills.*steer.*on_hblank/s);

    await page.waitForSelector("#canvas:focus");
    await page.keyboard.press("PageDown");
    await refresh(page);
    assert.equal(await page.evaluate(() => location.hash), "#split");
    await page.goBack();
    await page.waitForSelector('[data-about="rekka"]');
});

test("an address that names no demo says so, as text", async (t) => {
    const page = await play(t, `${site}#<b>bold&frame=-5`);
    assert.match(await page.innerText("#notice"), /no demo named “<b>bold”/);
    assertShows(await drawn(page), native("rekka", 0), "unknown");
});

test("one click opens the debugger over the whole window, in the display's own pixels", async (t) => {
    const page = await play(t, `${site}#road`, { ...desktop, deviceScaleFactor: 2 });
    const before = await canvasSize(page);
    await page.click('[data-command="debugging"]');
    await refresh(page, 4);
    assert.equal((await canvasSize(page)).width, 2560);
    assert.equal(await page.evaluate(() => location.hash), "#road&debug");

    const frame = await framesRun(page);
    await page.keyboard.press(".");
    await refresh(page, 2);
    assert.equal(await framesRun(page), frame + 1);
    await page.mouse.click(155, 15); // Its own button for a frame back.
    await refresh(page, 4);
    assert.equal(await framesRun(page), frame);

    await page.mouse.click(1230, 15); // Close
    await refresh(page, 5);
    assert.deepEqual(await canvasSize(page), before);
});

test("a link opens the debugger, and a finger works it", async (t) => {
    const page = await play(t, `${site}#wave&debug`, portrait);
    await refresh(page, 5);
    assert(await page.isVisible(".debugging:not(.playing)"));
    await page.touchscreen.tap(25, 10); // Play
    await page.waitForTimeout(400);
    await refresh(page, 4);
    assert(await page.isVisible(".debugging.playing"));
});

test("F12 downloads the frame, and F9 a GIF", async (t) => {
    const page = await play(t, `${site}#road`);
    const [name, png] = await downloaded(page, () => page.keyboard.press("F12"));
    assert.equal(name, "road-1.png");
    assertShows(PNG.sync.read(png), native("road", 0), "screenshot");
    await page.keyboard.press("F9");
    await refresh(page, 10);
    const [, gif] = await downloaded(page, () => page.click("text=Stop"));
    assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
    assert.equal(gif.at(-1), 0x3b);
    assert(await page.isVisible("#notice img"));
});

test("the button and F11 enter and leave fullscreen", async (t) => {
    const page = await play(t, site, desktop);
    await page.click("#fullscreen");
    await page.waitForSelector("#stage:fullscreen");
    await refresh(page);
    assert.equal((await canvasSize(page)).width, await page.evaluate(() => innerWidth));
    await page.keyboard.press("F11");
    await page.waitForSelector("#stage:not(:fullscreen):not(.full)");
});

test("where there is no fullscreen, the game fills the page", async (t) => {
    const before = () => void Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
    const page = await play(t, site, { ...portrait, before });
    await page.tap("#fullscreen");
    assert.deepEqual(await page.locator("#stage").boundingBox(), { x: 0, y: 0, ...portrait.viewport });
});

for (const attributes of ["", 'sandbox="allow-scripts allow-same-origin"', 'sandbox="allow-scripts"']) {
    test(`it plays in a frame of another origin ${attributes}`, async (t) => {
        const page = await visit(t, await web.embed(`${site}#wave`, attributes), desktop);
        const frame = await web.started(await web.innerFrame(page));
        await frame.click("#canvas");
        await page.keyboard.down("ArrowDown");
        await refresh(frame, 10);
        await assertPlayed(frame, "wave", ["-", ...repeat("down", 10)]);
        assert.equal(await page.evaluate(() => scrollY), 0);
        await page.keyboard.press("F1");
        await refresh(frame, 2);
        assert(await frame.isVisible(".debugging"));
    });
}

test("it plays when opened from its folder", async (t) => {
    const page = await play(t, `file://${web.siteFolder}/demos.html#road`);
    assertShows(await drawn(page), native("road", 0), "file");
});
