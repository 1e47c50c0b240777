import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import type { Page } from "playwright-core";
import * as web from "./browser.ts";
import { desktop, downloaded, play, refresh } from "./browser.ts";

const site = `${await web.serve(web.siteFolder)}demos.html`;
const mask = readFileSync(`${web.checkout}/assets/strips/mask.png`);

async function press(page: Page, key: string): Promise<void> {
    await page.keyboard.press(key);
    await refresh(page, 4);
}

async function click(page: Page, x: number, y: number, dragTo = x): Promise<void> {
    await page.mouse.move(x, y);
    await refresh(page, 2);
    await page.mouse.down();
    await refresh(page, 2);
    await page.mouse.move(dragTo, y);
    await refresh(page, 2);
    await page.mouse.up();
    await refresh(page, 4);
}

async function choose(page: Page, name: string, buffer: Buffer): Promise<void> {
    await page.setInputFiles("#art-files", { name, mimeType: "", buffer });
    while (!(await page.isVisible("#stage.debugging, #notice"))) await refresh(page);
    await refresh(page, 4);
}

test("the sample scene opens in the tuning view, and a change is in the set-up that is downloaded", async (t) => {
    const page = await play(t, site, desktop);
    await page.click("#sample-art");
    await refresh(page, 6);
    await click(page, 900, 106, 950); // Over the palette, as one step.
    await click(page, 900, 106, 1000);
    await press(page, "z");
    await click(page, 866, 64); // The first effect's switch.
    await page.screenshot({ path: `${web.checkout}/build-web/screenshots/tuning.png` });
    const [name, bytes] = await downloaded(page, () => press(page, "s"));
    assert.equal(name, "falls.toml");
    assert.match(
        String(bytes),
        /sources = \["falls.aseprite"\].*name = "cycle"\nfirst = 2\nlast = 5\n.*strength = 0.*"gradient"/s,
    );
    await press(page, "t");
    assert(await page.isVisible('[data-command="tuning"]'));
});

test("one's own picture is exported, and its tuning is downloaded before other art takes its place", async (t) => {
    const page = await play(t, site, desktop);
    await choose(page, "雷 1.png", mask);
    await click(page, 1060, 66); // Add an effect
    await click(page, 1090, 82); // wave
    const [gif, frames] = await downloaded(page, () => press(page, "e"));
    assert.equal(gif, "雷 1-1.gif");
    assert.deepEqual([frames.readUInt16LE(6), frames.readUInt16LE(8)], [176, 176]);

    const [kept, text] = await downloaded(page, () =>
        choose(page, "other.png", mask).then(() => page.waitForTimeout(200)),
    );
    assert.equal(kept, "雷 1-unsaved-1.toml");
    assert.match(String(text), /name = "wave"/);
});

test("a damaged picture is named, and the demo plays on", async (t) => {
    const page = await play(t, site, desktop);
    await choose(page, "<b>.png", mask.subarray(0, 200));
    assert.match(await page.innerText("#notice"), /^<b>\.png: /);
    assert.equal(await page.title(), "rekka · hblank");
});
