import assert from "node:assert/strict";
import test from "node:test";
import type { Page } from "playwright-core";
import { landscape, play, portrait, refresh, serve, siteFolder } from "./browser.ts";
import { assertPlayed, repeat } from "./pictures.ts";

const wave = `${await serve(siteFolder)}demos.html#wave`;

const focused = (page: Page) => page.evaluate(() => document.activeElement?.tagName);

/** Whether the page keeps the browser from acting on that key. */
function swallows(page: Page, key: { code: string }): Promise<boolean> {
    return page.evaluate((init) => {
        const event = new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true });
        return !document.activeElement?.dispatchEvent(event);
    }, key);
}

test("keys reach the game, and do not scroll the page", async (t) => {
    const page = await play(t, wave);
    await page.keyboard.down("ArrowDown");
    await page.keyboard.press("Space");
    await refresh(page, 10);
    await page.keyboard.up("ArrowDown");
    await refresh(page, 2);
    await assertPlayed(page, "wave", ["-", "down+a", ...repeat("down", 9), "-", "-"]);
    await page.waitForTimeout(300);
    assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a key that is down when the focus leaves is let go", async (t) => {
    const page = await play(t, wave);
    await page.keyboard.down("ArrowUp");
    await refresh(page, 8);
    await page.focus("#fullscreen");
    await refresh(page, 8);
    await assertPlayed(page, "wave", ["-", ...repeat("up", 8), ...repeat("-", 8)]);
});

test("the browser keeps its shortcuts", async (t) => {
    const page = await play(t, wave);
    const browsers = [{ code: "KeyR", ctrlKey: true }, { code: "KeyL", metaKey: true }, { code: "F5" }, { code: "F6" }];
    for (const key of [...browsers, { code: "ArrowLeft", altKey: true }])
        assert(!(await swallows(page, key)), key.code);
    for (const code of ["ArrowLeft", "Tab", "F1", "PageDown"]) assert(await swallows(page, { code }), code);
});

test("Tab is the game's, until Esc or Shift and Tab free the keyboard", async (t) => {
    const page = await play(t, wave);
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "CANVAS");
    await page.keyboard.press("Escape");
    assert.equal(await focused(page), "BUTTON");
    await refresh(page, 2);
    assert.equal(await page.textContent("#frame"), "3");
    assert(await page.isVisible("#hint"));
    await page.click("#canvas");
    assert.equal(await focused(page), "CANVAS");
    await page.keyboard.press("Shift+Tab");
    assert.notEqual(await focused(page), "CANVAS");
});

test("the wheel scrolls the page over the game", async (t) => {
    const page = await play(t, wave);
    await page.hover("#canvas");
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => scrollY > 0, null, { polling: 50 });
});

test("a gamepad that is plugged in plays, by its stick and its buttons, until it is unplugged", async (t) => {
    const page = await play(t, wave);
    const plug = (connected: boolean) =>
        page.evaluate((on) => {
            const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
            const gamepad = {
                id: "Pad",
                index: 0,
                connected: on,
                mapping: "standard",
                timestamp: 0,
                axes: [0, 0],
                buttons,
            };
            navigator.getGamepads = () => [on ? (gamepad as unknown as Gamepad) : null];
            window.dispatchEvent(
                Object.assign(new Event(on ? "gamepadconnected" : "gamepaddisconnected"), { gamepad }),
            );
        }, connected);
    await plug(true);
    await refresh(page, 2);
    await page.evaluate(() => {
        const pad = navigator.getGamepads()[0];
        Object.assign(pad?.axes ?? [], [0, -1]);
        for (const at of [0, 15]) Object.assign(pad?.buttons[at] ?? {}, { pressed: true, value: 1 });
    });
    await refresh(page, 10);
    await plug(false);
    await refresh(page, 5);
    await assertPlayed(page, "wave", [...repeat("-", 3), ...repeat("right+up+a", 10), ...repeat("-", 5)]);
});

for (const [name, phone] of Object.entries({ portrait, landscape })) {
    test(`two fingers play at once on a phone in ${name}`, async (t) => {
        const page = await play(t, wave, phone);
        await page.evaluate(() => document.querySelector("#stage")?.scrollIntoView({ block: "nearest" }));
        const session = await page.context().newCDPSession(page);
        const boxOf = async (selector: string) => {
            const box = await page.locator(selector).boundingBox();
            const { width = 0, height = 0 } = phone.viewport ?? {};
            assert(
                box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
                selector,
            );
            return box;
        };
        const finger = async (id: number, selector: string, across = 0.5, down = 0.5) => {
            const box = await boxOf(selector);
            assert(box.width >= 44, `${selector} is too small`);
            return { id, x: box.x + box.width * across, y: box.y + box.height * down };
        };
        const touch = async (
            type: "touchStart" | "touchMove" | "touchEnd",
            ...touchPoints: { x: number; y: number }[]
        ) => {
            await session.send("Input.dispatchTouchEvent", { type, touchPoints });
            await refresh(page, 4);
        };
        for (const part of ["#view", '[data-pad="Enter"]', '[data-pad="Tab"]']) await boxOf(part);

        const up = await finger(1, "#cross", 0.5, 0.1);
        await touch("touchStart", up);
        await touch("touchStart", up, await finger(2, '[data-pad="KeyZ"]'));
        await touch("touchMove", await finger(1, "#cross", 0.9, 0.1), await finger(2, '[data-pad="KeyX"]'));
        await touch("touchEnd");
        const held = ["up", "up+a", "right+up+b", "-"].flatMap((buttons) => repeat(buttons, 4));
        await assertPlayed(page, "wave", ["-", ...held]);
        assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });
}
