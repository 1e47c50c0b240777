// Leaves screenshots in build-web/screenshots, to look at.
import assert from "node:assert/strict";
import test from "node:test";
import { PNG } from "pngjs";
import { checkout, desktop, landscape, play, portrait, refresh, serve, siteFolder } from "./browser.ts";
import { assertShows, native } from "./pictures.ts";

const site = `${await serve(siteFolder)}demos.html`;
const wide = { viewport: { width: 1920, height: 950 } };

for (const [name, device] of Object.entries({ desktop, wide, portrait, landscape })) {
    test(`the whole picture and its buttons are in view, and nothing sticks out: ${name}`, async (t) => {
        const page = await play(t, `${site}#rekka&frame=1200`, device);
        const shoot = (suffix: string) =>
            page.screenshot({ path: `${checkout}/build-web/screenshots/${name}${suffix}.png` });
        await page.evaluate(() => document.querySelector("#stage")?.scrollIntoView({ block: "nearest" }));
        await refresh(page);
        const shown = PNG.sync.read(await shoot(""));
        const overflows = (selector: string) => page.$eval(selector, (box) => box.scrollWidth > box.clientWidth);
        for (const selector of ["html", "#tools"]) assert(!(await overflows(selector)), selector);
        assert(await page.$eval("#tools", (tools) => tools.getBoundingClientRect().bottom <= innerHeight + 1));
        await page.keyboard.press("F1");
        await refresh(page, 5);
        await shoot("-debugger");
        assertShows(shown, native("rekka", 1201), name, 2);
    });
}
