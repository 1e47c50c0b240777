import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { failure, play, serve, siteFolder, small, started, visit } from "./browser.ts";

const site = await serve(siteFolder);
const program = readFileSync(`${siteFolder}/game.wasm`);

test("the bar follows the download, also from a host that compresses it", async (t) => {
    const packed = gzipSync(program, { level: 1 });
    const half = packed.length >> 1;
    let finish: () => unknown = () => assert.fail();
    const slow = await serve(siteFolder, (path, response) => {
        if (path !== "game.wasm") return false;
        response.writeHead(200, { "content-encoding": "gzip", "content-length": packed.length });
        response.write(packed.subarray(0, half));
        finish = () => response.end(packed.subarray(half));
        return true;
    });
    const page = await visit(t, slow);
    await page.waitForFunction(() => (document.querySelector("progress")?.position ?? 0) > 0.3, null, { polling: 50 });
    assert(await page.isVisible("progress"));
    assert((await page.$eval("progress", (bar) => bar.position)) < 0.9);
    finish();
    await started(page);
    assert(!(await page.isVisible("progress")));
});

test("a missing file is named, and the page can try again", async (t) => {
    for (const file of ["game.wasm", "game.js"]) {
        let missing = true;
        const url = await serve(
            siteFolder,
            (path, response) => missing && path === file && !!response.writeHead(404).end(),
        );
        const page = await visit(t, url);
        assert.match(await failure(page), new RegExp(`^Could not download ${file}`));
        missing = false;
        await Promise.all([page.waitForEvent("load"), page.click("text=Try again")]);
        await started(page);
    }
});

test("the page's own script is named if it is missing", async (t) => {
    const url = await serve(siteFolder, (path, response) => path === "page.js" && !!response.writeHead(404).end());
    await (await visit(t, url)).waitForSelector("text=Could not download page.js");
});

test("a download that breaks off, or is not the program, is reported", async (t) => {
    const cut = await serve(siteFolder, (path, response) => {
        if (path === "game.wasm") response.write(program.subarray(0, 9999), () => response.destroy());
        return path === "game.wasm";
    });
    assert.match(await failure(await visit(t, cut)), /game\.wasm: the connection failed/);
    const wrong = await serve(siteFolder, (path, response) => path === "game.wasm" && !!response.end("<html>"));
    assert.match(await failure(await visit(t, wrong)), /game\.wasm is damaged/);
});

const oldBrowsers: Record<string, () => void> = {
    WebAssembly: () => void Reflect.deleteProperty(window, "WebAssembly"),
    "WebAssembly SIMD": () => {
        WebAssembly.validate = (code) => !(code as Uint8Array).includes(253);
    },
    "WebAssembly exceptions": () => {
        WebAssembly.validate = (code) => !(code as Uint8Array).includes(25);
    },
};
for (const [feature, before] of Object.entries(oldBrowsers)) {
    test(`a browser without ${feature} is told so`, async (t) => {
        assert.match(
            await failure(await visit(t, site, { ...small, before })),
            new RegExp(`lacks ${feature}\\. Chrome`),
        );
    });
}

test("a browser without JavaScript is told so", async (t) => {
    const page = await visit(t, site, { ...small, javaScriptEnabled: false });
    await page.waitForLoadState();
    assert(await page.isVisible("noscript p"));
    assert(!(await page.isVisible("#message")));
});

test("the loss of the graphics device is reported", async (t) => {
    const page = await play(t, site);
    await page.$eval("canvas", (canvas) =>
        canvas.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext(),
    );
    assert.match(await failure(page), /graphics device/);
});
