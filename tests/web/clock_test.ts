import assert from "node:assert/strict";
import test from "node:test";
import { framesRun, play, refresh, serve, siteFolder, small, visit } from "./browser.ts";

const site = `${await serve(siteFolder)}demos.html`;

for (const hertz of [30, 60, 75, 120, 144]) {
    test(`a display of ${hertz} Hz gets 60 steps a second`, async (t) => {
        const page = await play(t, `${site}#copper`);
        await refresh(page, 3 * hertz, hertz);
        assert.equal(await framesRun(page), 1 + 180);
    });
}

test("a hidden tab stops, and goes on with no burst", async (t) => {
    const page = await play(t, `${site}#copper`);
    const hide = (value: boolean) =>
        page.evaluate((hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        }, value);
    await hide(true);
    await refresh(page, 600);
    assert.equal(await framesRun(page), 1);
    await hide(false);
    await refresh(page, 2);
    assert.equal(await framesRun(page), 3);
    // A browser gives a hidden tab no frames at all.
    await refresh(page, 1, 1 / 60);
    assert.equal(await framesRun(page), 4);
});

test("the browser's own clock drives it", async (t) => {
    const page = await visit(t, site, { ...small, realClock: true });
    await page.waitForFunction(() => Number(document.querySelector("#frame")?.textContent) > 30);
});
