// Headless Chromium, servers on the loopback address, and a display whose refreshes the test gives.
import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { after, type TestContext } from "node:test";
import { type BrowserContextOptions, chromium, type Frame, type Page } from "playwright-core";

export const checkout = process.env.HBLANK_CHECKOUT ?? "";
export const siteFolder = `${checkout}/build-web/site`;

export const desktop: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
/** The picture is 256x240, which is quick to draw with no graphics card. */
export const small: BrowserContextOptions = { viewport: { width: 420, height: 420 } };
const phone = { deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const portrait: BrowserContextOptions = { ...phone, viewport: { width: 390, height: 700 } };
export const landscape: BrowserContextOptions = { ...phone, viewport: { width: 800, height: 360 } };

function findChromium(): string {
    const folders = (process.env.PATH ?? "").split(delimiter);
    const found = process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
    assert(found, "put chromium on the PATH, or set CHROMIUM");
    return found;
}

export function launch(...args: string[]) {
    const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
    return chromium.launch({ executablePath: findChromium(), args: [...quiet, ...args] });
}

const browser = await launch();
after(() => browser.close());

/** Answers a request in place of the files, and returns whether it has. */
export type Route = (path: string, response: ServerResponse) => boolean;

/** A static host that knows only a few types, and sends no other header. Returns the folder's address. */
export async function serve(folder: string, route: Route = () => false): Promise<string> {
    const under = "/some/folder/";
    const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
    const server = createServer((request, response) => {
        const whole = decodeURIComponent(new URL(request.url ?? "", "http://host").pathname);
        const path = whole.slice(under.length) || "index.html";
        if (route(path, response)) return;
        const file = join(folder, path);
        if (!whole.startsWith(under) || !statSync(file, { throwIfNoEntry: false })?.isFile()) {
            response.writeHead(404).end();
            return;
        }
        response.writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" });
        response.end(readFileSync(file));
    });
    await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
    server.unref();
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}${under}`;
}

/** The address of a page on another origin, which holds that one in a frame. */
export function embed(url: string, attributes: string): Promise<string> {
    return serve("", (_, response) => {
        response.writeHead(200, { "content-type": "text/html" });
        response.end(
            `<body style="height: 3000px"><iframe src="${url}" width="640" height="480" ${attributes}></iframe>`,
        );
        return true;
    });
}

declare global {
    var refreshDisplay: (count: number, hertz: number) => void;
    /** The canvas as it was last drawn. WebGL forgets that once it is on show. */
    var lastDrawn: string;
}

function fakeDisplay(): void {
    let now = 1000;
    const waiting: FrameRequestCallback[] = [];
    window.requestAnimationFrame = (callback) => {
        document.documentElement.dataset.waiting = "";
        return waiting.push(callback);
    };
    window.refreshDisplay = (count, hertz) => {
        for (let done = 0; done < count; ++done) {
            now += 1000 / hertz;
            delete document.documentElement.dataset.waiting;
            for (const callback of waiting.splice(0)) callback(now);
        }
        window.lastDrawn = document.querySelector("canvas")?.toDataURL() ?? "";
    };
}

export interface Visit extends BrowserContextOptions {
    realClock?: boolean;
    /** Runs in each frame, before the page's scripts. */
    before?: () => void;
    browser?: typeof browser;
}

/** Opens a page for this test, which fails if the page throws or asks anything of another host. */
export async function visit(test: TestContext, url: string, options: Visit = small): Promise<Page> {
    const context = await (options.browser ?? browser).newContext(options);
    context.setDefaultTimeout(60_000);
    const faults: string[] = [];
    test.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url())) faults.push(request.url());
    });
    if (!options.realClock) await page.addInitScript(fakeDisplay);
    if (options.before) await page.addInitScript(options.before);
    await page.goto(url, { waitUntil: "commit" });
    return page;
}

export async function refresh(page: Page | Frame, count = 1, hertz = 60): Promise<void> {
    await page.evaluate(([times, rate]) => window.refreshDisplay(times, rate), [count, hertz] as const);
}

/** Waits until the game has loaded, and shows its first frame. */
export async function started<T extends Page | Frame>(page: T): Promise<T> {
    // The editor asks for the display's frames too.
    do {
        await page.waitForSelector('[data-waiting], #stage:not([data-state="loading"])', { state: "attached" });
        await refresh(page);
    } while ((await page.getAttribute("#stage", "data-state")) === "loading");
    assert.equal(
        await page.getAttribute("#stage", "data-state"),
        "playing",
        String(await page.textContent("#message")),
    );
    return page;
}

export async function play(test: TestContext, url: string, options?: Visit): Promise<Page> {
    return started(await visit(test, url, options));
}

export async function innerFrame(page: Page): Promise<Frame> {
    const frame = await (await page.waitForSelector("iframe")).contentFrame();
    assert(frame);
    return frame;
}

export async function failure(page: Page | Frame): Promise<string> {
    await page.waitForSelector('[data-state="failed"] #message');
    return page.innerText("#message");
}

/** On the site. */
export async function framesRun(page: Page | Frame): Promise<number> {
    return Number(await page.textContent("#frame"));
}

/** Changes the site's address, and waits until the page has heard of it. */
export async function goTo(page: Page, hash: string): Promise<void> {
    await page.evaluate(
        (to) =>
            new Promise((heard) => {
                window.addEventListener("hashchange", heard, { once: true });
                location.hash = to;
            }),
        hash,
    );
}

/** The name and the bytes of the file that `act` makes the page download. */
export async function downloaded(page: Page, act: () => Promise<void>): Promise<[string, Buffer]> {
    const coming = page.waitForEvent("download");
    await act();
    await refresh(page);
    const download = await coming;
    return [download.suggestedFilename(), readFileSync(await download.path())];
}
