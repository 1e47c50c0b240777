import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import { checkout, goTo, launch, play, refresh, serve, siteFolder, small } from "./browser.ts";
import { assertPlayed, assertShows, drawn, hblank, native, recording, repeat } from "./pictures.ts";

const site = `${await serve(siteFolder)}demos.html`;
const demos = [...(hblank("list").split("\n\n")[0] ?? "").matchAll(/^ {2}(\w+)/gm)].map(([, name = ""]) => name);
/** HBLANK_WEB_FRAMES=100 asks for more of each demo. */
const framesOfEach = Number(process.env.HBLANK_WEB_FRAMES ?? 4);

async function drop(page: Page, name: string, text: string): Promise<void> {
    await page.evaluate(
        async ([file, content]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([content], file));
            document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            await new Promise((done) => setTimeout(done, 1000));
        },
        [name, text] as const,
    );
}

test("the renderer is Highway's WASM target, and no other is built", () => {
    const library = `${checkout}/build-web/src/ppu/libhblank_ppu.a`;
    const symbols = execFileSync(`${process.env.HBLANK_EMSCRIPTEN}/bin/llvm-nm`, ["-C", library], { encoding: "utf8" });
    assert.deepEqual([...new Set(symbols.match(/N_\w+(?=::draw_line\()/g))], ["N_WASM"]);
});

test("the site has every demo, and each has the pixels of the native build", async (t) => {
    const page = await play(t, site);
    const cards = await page.locator("[data-demo]").allInnerTexts();
    assert.deepEqual(cards.sort(), demos);
    for (const demo of demos) {
        for (let at = 0; at < framesOfEach; ++at) {
            const first = Math.floor((at * 6007) / framesOfEach);
            await goTo(page, `${demo}&frame=${first}`);
            await refresh(page, 3);
            assertShows(await drawn(page), native(demo, first + 2), `${demo}-${first + 2}`);
        }
    }
});

test("a recording of rekka that is dropped on the page gives the pixels of the native build", async (t) => {
    const moves = ["left+a", "up+right+a", "down+a", "right+a", "left+up", "down+left+a", "right+b"];
    const fight = Array.from({ length: 200 }, (_, at) => repeat(moves[(at * at) % 11] ?? "a", 7 + (at % 17)));
    const buttons = [...repeat("-", 30), "start", ...fight.flat()];
    const page = await play(t, site);
    for (const frame of [300, 1500, buttons.length - 1]) {
        await goTo(page, `rekka&frame=${frame}`);
        await drop(page, "best.input", recording(buttons));
        await refresh(page);
        await assertPlayed(page, "rekka", buttons.slice(0, frame + 1));
    }
    await drop(page, "<b>notes.txt", "not a recording");
    assert.match(await page.innerText("#notice"), /<b>notes\.txt/);
});

for (const density of [1, 1.25, 1.5, 2, 3]) {
    test(`the display shows exact squares at ${density} pixels to a CSS pixel, in windows of odd sizes`, async (t) => {
        // An emulated density is laid out in another way than a real one.
        const browser = await launch(`--force-device-scale-factor=${density}`, "--window-size=1001,777");
        const page = await play(t, `${site}#road`, { browser, viewport: null });
        t.after(() => browser.close());
        const session = await page.context().newCDPSession(page);
        const { windowId } = await session.send("Browser.getWindowForTarget");
        assert.equal(await page.evaluate(() => devicePixelRatio), density);
        let frame = 0;
        for (const width of [1001, 613]) {
            await session.send("Browser.setWindowBounds", { windowId, bounds: { width } });
            await page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 30, width, { polling: 50 });
            await refresh(page);
            const { data } = await session.send("Page.captureScreenshot");
            const shown = PNG.sync.read(Buffer.from(data, "base64"));
            assertShows(shown, native("road", ++frame), `density-${density}-${width}`, Math.floor(density));
        }
    });
}

test("it draws the same with no WebGL", async (t) => {
    const browser = await launch("--disable-3d-apis");
    const page = await play(t, `${site}#road`, { ...small, browser });
    t.after(() => browser.close());
    assert(await page.evaluate(() => document.querySelector("canvas")?.getContext("2d") !== null));
    assertShows(await drawn(page), native("road", 0), "software");
});
