// What `hblank pack --for web` makes, unpacked on a host.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import test from "node:test";
import { PNG } from "pngjs";
import * as web from "./browser.ts";
import { checkout, failure, play, refresh, serve, small, visit } from "./browser.ts";
import { assertPlayed, assertShows, drawn, hblank, native, repeat, work } from "./pictures.ts";

/** Returns the folder that it is unpacked in. */
function pack(name: string, ...words: string[]): string {
    hblank("pack", ...words, "--for", "web", "-o", `${name}.zip`);
    execFileSync("unzip", ["-q", `${name}.zip`, "-d", name], { cwd: work });
    return `${work}/${name}`;
}

const rekkaFolder = pack("rekka-web", "rekka");
const rekka = await serve(rekkaFolder);

test("rekka's zip is under 2 MB, and has no debugger or exporter", () => {
    assert(statSync(`${rekkaFolder}.zip`).size < 2_000_000);
    for (const words of ["Why this colour?", "; F9 stops"]) {
        const holds = (folder: string) => readFileSync(`${folder}/game.wasm`).includes(words);
        assert.deepEqual([holds(web.siteFolder), holds(rekkaFolder)], [true, false], words);
    }
});

// It prints the figure in docs/speed.md.
test("rekka reaches its first frame on the browser's own clock", async (t) => {
    const before = () => {
        const note = () => document.querySelector('[data-state="playing"]') && performance.mark("playing");
        new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-state"] });
    };
    // The best of a few, since other work on the machine can only add to it.
    let best = Infinity;
    for (let tries = 0; tries < 3; ++tries) {
        const page = await visit(t, rekka, { ...web.desktop, realClock: true, before });
        await page.waitForSelector('[data-state="playing"]');
        best = Math.min(best, await page.evaluate(() => performance.getEntriesByName("playing")[0]?.startTime ?? NaN));
        await page.close();
    }
    t.diagnostic(`${Math.round(best)} ms`);
    assert(Number.isFinite(best));
});

test("rekka plays in a frame like itch.io's, with none of the developer's keys", async (t) => {
    const page = await visit(t, await web.embed(`${rekka}index.html?v=1`, 'allow="fullscreen; gamepad"'), web.desktop);
    const frame = await web.started(await web.innerFrame(page));
    await frame.click("#canvas");
    for (const key of ["Escape", "p", "/", "F1", "F2", "F9", "PageDown"]) await page.keyboard.press(key);
    await refresh(frame, 10);
    await page.keyboard.press("Enter");
    await page.keyboard.down("ArrowLeft");
    await refresh(frame, 40, 30);
    await assertPlayed(frame, "rekka", [...repeat("-", 11), "left+start", ...repeat("left", 79)]);
    await frame.click("#fullscreen");
    await frame.waitForSelector("#stage:fullscreen");
});

for (const [name, phone] of Object.entries({ portrait: web.portrait, landscape: web.landscape })) {
    test(`rekka fills a phone in ${name}, beside its buttons`, async (t) => {
        const page = await play(t, rekka, phone);
        await page.tap('[data-pad="Enter"]');
        await refresh(page, 20, 12);
        const shot = await page.screenshot({ path: `${checkout}/build-web/screenshots/game-${name}.png` });
        assertShows(PNG.sync.read(shot), native("rekka", 100, ["-", "start"]), name, 4);
    });
}

test("a title stays text, and a file may have any name", async (t) => {
    const title = `</title><script>throw 1</script> "烈火" &amp; {{files}}`;
    const picture = "海 #1 100% <!--<script>?.png";
    copyFileSync(`${checkout}/assets/sea.png`, `${work}/${picture}`);
    const page = await play(t, await serve(pack("art", picture, "--title", title)));
    assert.equal(await page.title(), title);
    assert.equal(await page.textContent("h1"), title);
    assert(await page.$eval("img", (icon) => icon.naturalWidth > 0));
    assertShows(await drawn(page), native(picture, 0), "art");
});

test("a C++ ROM is linked for the web, and its error or crash is shown", async (t) => {
    mkdirSync(`${work}/mine`);
    writeFileSync(
        `${work}/mine/mine.cpp`,
        `#include <hblank/hblank.hpp>
        int fall(int depth) { volatile char room[999]; room[0] = 1; return depth < 0 ? 0 : fall(depth + 1) + room[0]; }
        struct Mine : hblank::Rom {
            hblank::Plane& sea = add_plane("sea.png");
            void on_hblank(int line) override { sea.scroll_x = 15 * std::sin((line + frame()) * 0.08); }
            void on_vblank() override {
                if (pad().held(hblank::Button::a)) throw hblank::Error("<b>no more</b>");
                if (pad().held(hblank::Button::b)) std::abort();
                if (pad().held(hblank::Button::x)) sea.scroll_y = fall(frame());
            }
        };
        HBLANK_ROM(Mine)`,
    );
    const url = await serve(pack("code", "mine/mine.cpp"));
    const messages = { z: /frame 10.*<b>no more<\/b>/, x: /^The game crashed/, c: /^The game crashed/ };
    const expected = native("mine/mine.cpp", 9);
    for (const [key, message] of Object.entries(messages)) {
        const page = await play(t, url);
        await refresh(page, 9);
        assertShows(await drawn(page), expected, "code");
        await page.keyboard.press(key);
        await refresh(page);
        assert.match(await failure(page), message);
    }
});

declare global {
    /** The largest sample of the last buffer that the page played. */
    var loudness: number | undefined;
}

function listenToSound(): void {
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...sizes) {
        const node = create.apply(this, sizes);
        // After SDL's own listener, which fills the buffer.
        setTimeout(() =>
            node.addEventListener("audioprocess", ({ outputBuffer }) => {
                window.loudness = Math.max(...outputBuffer.getChannelData(0));
            }),
        );
        return node;
    };
}

test("sound starts at the first key and can be muted, a finger is the pointer, and values are saved", async (t) => {
    mkdirSync(`${work}/loud`);
    for (const name of ["tone.ogg", "tone.mp3"]) {
        copyFileSync(`${checkout}/tests/console/samples/${name}`, `${work}/loud/${name}`);
    }
    writeFileSync(
        `${work}/loud/loud.cpp`,
        `#include <hblank/hblank.hpp>
        struct Loud : hblank::Rom {
            Loud() { save("runs", saved("runs", 0) + 1); play_music("tone.ogg"); unbind_keys(); }
            void on_vblank() override {
                if (pointer().pressed()) { stop_music(); save("x", pointer().x()); }
                if (pad().held(hblank::Button::a) && frame() % 20 == 0) play_sound("tone.mp3");
                if (pad().pressed(hblank::Button::start)) quit();
            }
        };
        HBLANK_ROM(Loud)`,
    );
    const url = await serve(pack("loud-web", "loud"));
    const page = await visit(t, url, { ...web.portrait, realClock: true, before: listenToSound });
    const hears = (loud: boolean) => page.waitForFunction((is) => (window.loudness ?? 0) > 0.05 === is, loud);
    const holds = (text: string) => page.waitForFunction((it) => Object.values(localStorage).join().includes(it), text);
    await holds("runs=1");
    assert.equal(await page.evaluate(() => window.loudness), undefined);
    await page.keyboard.press("k");
    await hears(true);
    await page.tap("#mute");
    await page.waitForSelector('#mute[aria-pressed="true"]');
    await hears(false);
    await page.screenshot({ path: `${checkout}/build-web/screenshots/game-muted.png` });
    await page.keyboard.press("m");
    await hears(true);

    await page.tap("#canvas");
    await holds("x=128");
    await hears(false);
    await page.hover('[data-pad="KeyZ"]');
    await page.mouse.down();
    await hears(true);
    await page.mouse.up();
    await page.tap('[data-pad="Enter"]');
    assert.equal(await failure(page), "The game has ended.");
    await page.click("text=Play again");
    await holds("runs=2");
});

test("a game that cannot load its files says why", async (t) => {
    assert.match(await failure(await visit(t, `file://${rekkaFolder}/index.html`)), /web server/);
    const sandboxed = await visit(t, await web.embed(rekka, 'sandbox="allow-scripts"'), small);
    assert.match(await failure(await web.innerFrame(sandboxed)), /allow-same-origin/);
    const broken = pack("broken", "wave");
    rmSync(`${broken}/data/game.xml`);
    assert.match(await failure(await visit(t, await serve(broken))), /data\/game\.xml: the server answered 404/);
});
