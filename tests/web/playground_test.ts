import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import test, { type TestContext } from "node:test";
import { deflateSync } from "node:zlib";
import { unzipSync } from "fflate";
import type { Frame, Page } from "playwright-core";
import { PNG } from "pngjs";
import * as web from "./browser.ts";
import { checkout, desktop, downloaded, framesRun, goTo, landscape, portrait, refresh } from "./browser.ts";
import { assertShows, drawn, native, shows, work } from "./pictures.ts";

const site = await web.serve(web.siteFolder);
const lake = readFileSync(`${checkout}/examples/playground/effects/lake.lua`, "utf8");
const wave = (size: number | string) => `local sea = add_plane("sea.png")
function on_hblank(line)
  sea.scroll_x = ${size} * math.sin((line + frame()) * 0.1)
end
`;
/** The picture is 256x240, which is quick to draw with no graphics card. */
const compact = { viewport: { width: 1000, height: 560 } };

const linkTo = (script: string) => `${site}#code=${deflateSync(script).toString("base64url")}`;

/** Until the page has judged the script in the editor. */
async function settled<T extends Page | Frame>(page: T): Promise<T> {
    for (let tries = 0; (await page.getAttribute("#verdict", "data-state")) === "busy"; ++tries) {
        assert(tries < 3000, "it never caught up");
        await refresh(page);
    }
    await refresh(page, 2);
    return page;
}

async function open(t: TestContext, url = site, options: web.Visit = compact): Promise<Page> {
    return settled(await web.play(t, url, options));
}

async function write(page: Page, script: string): Promise<void> {
    await page.focus(".cm-content");
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(script);
    await settled(page);
}

async function press(page: Page, selector: string): Promise<void> {
    await page.click(selector);
    await refresh(page, 2);
}

const textOf = async (page: Page) => (await page.locator(".cm-line").allTextContents()).join("\n");

/** That the page shows the last frame that it has run, as the native command draws it for this script. */
async function assertRuns(page: Page | Frame, script: string): Promise<void> {
    writeFileSync(`${work}/script.lua`, script);
    assertShows(await drawn(page), native("script.lua", (await framesRun(page)) - 1), "playground");
}

function stripes(width: number, height: number, red = 255): Buffer {
    const png = new PNG({ width, height });
    for (let at = 0; at < width * height; ++at)
        png.data.set([red, (at % width) & 248, (at / width) & 248, 255], at * 4);
    return PNG.sync.write(png);
}

test("it opens on the lake, and every example has the pixels of the native build", async (t) => {
    const page = await open(t);
    assert.equal(await textOf(page), lake);
    for (const group of ["effects", "tutorial"]) {
        for (const file of readdirSync(`${checkout}/examples/playground/${group}`)) {
            await page.click(`[data-example="${file.slice(0, -4)}"]`);
            await page.waitForSelector(`[data-example="${file.slice(0, -4)}"][aria-current="true"]`);
            await assertRuns(
                await settled(page),
                readFileSync(`${checkout}/examples/playground/${group}/${file}`, "utf8"),
            );
        }
    }
});

test("the picture follows an edit from the same frame, and when paused from the same line", async (t) => {
    const page = await open(t, linkTo(wave(4)));
    await refresh(page, 30);
    await write(page, wave(20));
    assert((await framesRun(page)) > 30);
    await assertRuns(page, wave(20));

    await press(page, '[data-command="playing"]');
    const frame = await framesRun(page);
    await press(page, '[data-command="frame"]');
    for (let line = 0; line < 3; ++line) await press(page, '[data-command="line"]');
    assert.equal(await framesRun(page), frame + 1);
    const before = await drawn(page);
    await write(page, wave(9));
    assert(!shows(await drawn(page), before));
    await write(page, wave(20));
    assertShows(await drawn(page), before, "same-line");
    await press(page, "#restart");
    assert((await framesRun(page)) < 5);
});

test("after a long run a draft shows first, and then the exact run or the last good version", async (t) => {
    const page = await open(t, linkTo(wave(4)));
    await refresh(page, 300, 12);
    await page.focus(".cm-content");
    await page.keyboard.press("Control+a");
    const slow = wave(20).replace("\nend", "\n  for i = 1, 100 do local x = i * 2.5 end\nend");
    await page.keyboard.insertText(slow);
    writeFileSync(`${work}/draft.lua`, wave(20));
    do {
        await refresh(page, 4);
        assert.equal(await page.getAttribute("#verdict", "data-state"), "busy");
    } while (!shows(await drawn(page), native("draft.lua", (await framesRun(page)) - 1)));

    const counting = `local count = 0\n${wave("(count % 17)").replace("\nend", "\n  count = count + 1\nend")}`;
    await write(page, counting);
    await assertRuns(page, counting);
    await write(page, wave(30).replace("\nend", '\n  if frame() == 1200 then error("late") end\nend'));
    assert.match(await page.innerText("#verdict"), /Line 4.*late/);
    await assertRuns(page, counting);
});

const faults: Record<string, [string, RegExp]> = {
    "bad syntax": [wave("4 +*"), /^Line 3.*unexpected symbol/],
    "a misspelt register": [wave(4).replace("scroll_x", "scrol_x"), /^Line 3.*scroll_x/],
    "an endless loop": [`\nwhile true do end`, /^Line 2/],
    "an endless handler": [wave(4).replace("\nend", "\n  while true do pcall(pcall) end\nend"), /^Line 4/],
    "endless recursion": ["local function f() return string.gsub('a', 'a', f) end\nf()", /^Line 1/],
    "too much memory": ['local t = {}\nfor i = 1, 1e9 do t[i] = ("x"):rep(1e6) .. i end', /^Line 2/],
    "a missing picture": ['add_plane("nothing.png")', /^Line 1.*nothing\.png/],
};
test("a fault is marked at its line, and the last good version plays on", async (t) => {
    const page = await open(t, linkTo(wave(4)));
    for (const [name, [script, message]] of Object.entries(faults)) {
        await write(page, script);
        const verdict = await page.innerText("#verdict");
        assert.match(verdict, message, name);
        const line = Number(/\d+/.exec(verdict)?.[0]);
        assert.equal(await page.locator(`.cm-line:nth-child(${line}):has(.cm-lintRange-error)`).count(), 1, name);
        const frame = await framesRun(page);
        await refresh(page, 3);
        assert.equal(await framesRun(page), frame + 3, name);
        await assertRuns(page, wave(4));
    }
    await write(page, wave(5));
    assert.equal(await page.locator(".cm-lintRange-error").count(), 0);
});

test("a script that fails later, at once or by quitting goes on when it is mended", async (t) => {
    for (const end of ['if frame() == 20 then error("no") end', "while true do end", "quit()"]) {
        const page = await open(t, linkTo(`${wave(4)}function on_vblank() ${end} end`));
        await refresh(page, 25);
        assert(await page.isVisible('[data-state="playing"]:not(.playing)'), end);
        if (end !== "quit()") assert.match(await page.innerText("#verdict"), /^Line 5/);
        await write(page, wave(6));
        if (end === "quit()") await press(page, '[data-command="playing"]');
        await refresh(page, 35, 12); // Until its notice has gone.
        await assertRuns(page, wave(6));
    }
});

test("it completes globals, an object's own members, choices and files", async (t) => {
    const page = await open(t);
    const offered = async (typed: string) => {
        await write(page, 'local sea = add_plane("sea.png")\nlocal bend = add_effect(sea, "wave")\n');
        await page.keyboard.type(typed);
        await page.waitForSelector(".cm-completionLabel");
        return page.locator(".cm-completionLabel").allTextContents();
    };
    assert((await offered("add_sp")).includes("add_sprite"));
    assert.deepEqual(await offered("sea.scro"), ["scroll_x", "scroll_y"]);
    assert.deepEqual(await offered("sea:palette():cy"), ["cycle"]);
    assert.deepEqual(await offered('add_plane("sea.png"):show_r'), ["show_row"]);
    assert.deepEqual(await offered('add_effect(sea, "wave", {step = 2, interl'), ["interlace"]);
    assert.deepEqual(await offered("bend.ampl"), ["amplitude"]);
    assert.deepEqual(await offered('sea.edge_x = "'), ["clamp", "clear", "wrap"]);
    assert.deepEqual(await offered('pad():held("sel'), ["select"]);
    assert.deepEqual(await offered('add_plane("floor/isl'), ["floor/islands.png"]);
    await page.waitForTimeout(100);
    await page.keyboard.press("Tab");
    assert.match(await textOf(page), /add_plane\("floor\/islands\.png"\)$/);
    await page.getByText("add_effect").hover();
    assert.match(await page.innerText(".explanation"), /^add_effect\(target/);
});

test("a slider moves the picture and rewrites its value in the script", async (t) => {
    const script = `local size = tunable("size", 4, 0, 40)\nlocal on = tunable("on", false)
local mood = tunable("mood", "a", {"a", "b"})\nlocal ink = tunable("ink", "#ffffff")
local more = tunable("more", 1 + 1, 0, 9)\n${wave("(size + more)")}`;
    const page = await open(t, linkTo(script));
    const box = await page.getByLabel("size").boundingBox();
    assert(box);
    await page.mouse.move(box.x + 20, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width / 2, box.y);
    await settled(page);
    await page.mouse.move(box.x + box.width + 20, box.y);
    await page.mouse.up();
    await page.getByLabel("on", { exact: true }).check();
    await page.locator("#sliders select").selectOption("b");
    await page.locator('[type="color"]').fill("#102030");
    await page.getByLabel("more").press("End");
    await settled(page);
    assert.match(await textOf(page), /"size", 40,.*"on", true.*"mood", "b".*"#102030".*1 \+ 1/s);
    await assertRuns(page, wave(49));
    await write(page, script);
    assert.equal(await page.getByLabel("size").inputValue(), "4");
});

test("the debugger is one click away, and closes on the same script", async (t) => {
    const page = await open(t, site, desktop);
    await press(page, '[data-command="debugging"]');
    await refresh(page, 4);
    assert.equal(await page.$eval("canvas", (canvas) => canvas.width), 1280);
    await page.screenshot({ path: `${checkout}/build-web/screenshots/playground-debugger.png` });
    await page.keyboard.press("Escape");
    await refresh(page, 5);
    await assertRuns(page, lake);
});

test("work survives closing the tab, an example, a link, another tab and a deletion that is undone", async (t) => {
    const first = await open(t);
    await write(first, wave(1));
    await goTo(first, "#example=lake");
    await write(first, wave(2));
    await goTo(first, new URL(linkTo(wave(3))).hash);
    await write(first, wave(4));

    const second = await first.context().newPage();
    await second.goto(site);
    assert.equal(await textOf(second), wave(4));
    await write(first, wave(5));
    await first.close();
    await second.fill(".cm-content", "-- the other tab");
    await second.click("#delete");
    await second.click("text=Undo");
    await second.waitForSelector("text=the other tab");
    const kept = { "lake 1": wave(1), "lake 2": wave(2), "link 1": wave(5), "link 2": "-- the other tab" };
    for (const [label, text] of Object.entries(kept)) {
        await second.selectOption("#works", { label });
        await second.waitForFunction((name) => decodeURIComponent(location.hash).endsWith(name), label);
        await second.waitForTimeout(50);
        assert.equal(await textOf(second), text);
    }
});

test("where the browser keeps nothing it says so, and still plays and holds the work", async (t) => {
    const page = await web.visit(t, await web.embed(site, 'sandbox="allow-scripts"'), desktop);
    const frame = await settled(await web.started(await web.innerFrame(page)));
    await assertRuns(frame, lake);
    await frame.fill(".cm-content", "-- mine");
    assert.match(await frame.innerText("#notice"), /will not keep/);
    await frame.evaluate(() => {
        location.hash = "#example=wave";
    });
    await frame.waitForSelector("text=each line slides");
    await frame.selectOption("#works", { label: "lake 1" });
    await frame.waitForSelector("text=-- mine");
});

test("a link carries the code, and all that it carries stays text", async (t) => {
    const markup = "<img src=x onerror=alert(1)></script>é水";
    const script = `-- ${markup}\ntunable("<b>", "<b>", {"<b>"}, "${markup}")\n${wave(7)}`;
    const page = await open(t);
    await write(page, script);
    await page.click("#share");
    const other = await open(t, await page.inputValue("#notice input"));
    assert.equal(await textOf(other), script);
    await assertRuns(other, wave(7));
    await write(other, `error("${markup}")`);
    assert((await other.innerText("#verdict")).includes(markup));
    await goTo(other, `#example=${encodeURIComponent(markup)}`);
    assert((await other.innerText("#notice")).includes(markup));
    assert.equal(await other.locator('img[src="x"], #sliders b').count(), 0);

    for (const bad of [
        linkTo(lake).slice(0, -40),
        linkTo(lake).slice(0, -2),
        linkTo("-".repeat(9e6)),
        `${site}#code=%%`,
        `${site}#code=`,
    ]) {
        await goTo(other, new URL(bad).hash);
        assert.match(await other.innerText("#notice"), /cut short, damaged or too long/);
        assert.equal(await textOf(other), `error("${markup}")`);
    }
});

test("a picture that is chosen or dropped is used, kept, and in the folder that the command runs", async (t) => {
    const page = await open(t);
    const choose = (name: string, buffer: Buffer) =>
        page.setInputFiles("#chosen", { name, mimeType: "image/png", buffer });
    await choose("bad.png", Buffer.from("not a picture"));
    await page.waitForSelector("text=bad.png is not a picture");
    await choose("sea.png", stripes(2000, 1000));
    await page.waitForSelector("#own >> text=sea-2.png");
    assert.match(await textOf(page), /resize\{512, 256\}\nlocal picture = add_plane\("sea-2.png"\)/);

    const dataTransfer = await page.evaluateHandle(
        (bytes) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], 'my "é".png', { type: "image/png" }));
            return transfer;
        },
        [...stripes(200, 120)],
    );
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await page.waitForSelector("#own >> text=my _é_.png");
    await page.reload();
    await settled(await web.started(page));
    const [shown, frame] = [await drawn(page), await framesRun(page)];

    const [name, zip] = await downloaded(page, () => page.click("#download"));
    assert.equal(name, "lake-1.zip");
    const files = Object.entries(unzipSync(zip)).filter(([path]) => !path.endsWith("/"));
    assert.deepEqual(files.map(([path]) => path.slice(7)).sort(), [
        ".luarc.json",
        "hblank.d.lua",
        "main.lua",
        "my _é_.png",
    ]);
    for (const [path, bytes] of files) {
        mkdirSync(dirname(`${work}/${path}`), { recursive: true });
        writeFileSync(`${work}/${path}`, bytes);
    }
    assert.equal(native("lake-1", 0).width, 200);
    assertShows(shown, native("lake-1", frame - 1), "own");
});

test("one click records a GIF, even from a pause", async (t) => {
    const page = await open(t, linkTo(`resize{64, 64}\n${wave(4)}`));
    await press(page, '[data-command="playing"]');
    const [name, gif] = await downloaded(page, async () => {
        await page.click("#gif");
        await refresh(page, 250);
    });
    assert.match(name, /\.gif$/);
    assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
    assert(gif.toString("latin1").split("\x21\xf9\x04").length > 100);
});

test("Tab reaches every control, through the picture and the editor", async (t) => {
    const page = await open(t);
    const reached = new Set<string>();
    for (let presses = 0; presses < 40; ++presses) {
        await page.keyboard.press("Tab");
        reached.add(
            await page.evaluate(() => {
                const its = document.activeElement as HTMLElement;
                return (
                    its.dataset.command ?? its.dataset.example ?? (its.id || its.getAttribute("type") || its.className)
                );
            }),
        );
    }
    for (const name of ["debugging", "line", "works", "choose", "share", "download", "range", "5-road"])
        assert(reached.has(name), name);
    assert([...reached].some((name) => name.includes("cm-content")));
    assert.equal(await textOf(page), lake);
});

test("the gallery is one click away, and an address that names a demo leads there", async (t) => {
    const page = await open(t);
    await page.click("#gallery");
    await page.waitForSelector('[data-about="rekka"]');
    await page.click("header a");
    await page.waitForSelector(".cm-content");
    await page.goto(`${site}#road&frame=9`);
    await page.waitForURL(`${site}demos.html#road&frame=9`);
});

test("it plays when opened from its folder", async (t) => {
    await assertRuns(await open(t, `file://${web.siteFolder}/index.html`), lake);
});

for (const [name, device] of Object.entries({ portrait, landscape })) {
    test(`a script that reads the pad gets touch buttons, in view with the picture: ${name}`, async (t) => {
        const page = await open(t, `${site}#example=4-strips`, device);
        await page.$eval("#view", (view) => view.scrollIntoView());
        assert(await page.$eval("#cross", (cross) => cross.getBoundingClientRect().bottom <= innerHeight));
        assert(await page.isVisible("#cross"));
        await page.screenshot({ path: `${checkout}/build-web/screenshots/playground-${name}-pad.png` });
        await page.locator(".cm-line").last().tap();
        assert(await page.$eval("#view", (view) => view.getBoundingClientRect().top >= 0));
    });
}

const wide = { viewport: { width: 1920, height: 950 } };
for (const [name, device] of Object.entries({ desktop, wide, portrait, landscape })) {
    test(`the picture and the code are both in view, and nothing sticks out: ${name}`, async (t) => {
        const page = await open(t, site, device);
        const shoot = (suffix: string) =>
            page.screenshot({ path: `${checkout}/build-web/screenshots/playground-${name}${suffix}.png` });
        const shown = PNG.sync.read(await shoot(""));
        const frame = await framesRun(page);
        for (const selector of ["html", "#tools", "#bar"]) {
            assert(await page.$eval(selector, (box) => box.scrollWidth <= box.clientWidth), selector);
        }
        assert(await page.$eval(".cm-line", (line) => line.getBoundingClientRect().bottom < innerHeight));

        const last = page.locator(".cm-line").last();
        await ("hasTouch" in device ? last.tap() : last.click());
        if (name === "portrait") await page.setViewportSize({ width: 390, height: 400 }); // Its keyboard is up.
        await page.keyboard.type("picture.scro");
        await page.waitForSelector(".cm-completionLabel");
        await settled(page);
        await shoot("-typing");
        assert(await page.$eval("#view", (view) => view.getBoundingClientRect().top >= 0));
        assertShows(shown, native(`${checkout}/examples/playground/effects/lake.lua`, frame - 1), name, 2);
    });
}
