// The page of a packed game.
import { find } from "./dom.ts";
import { focusGame } from "./keyboard.ts";
import { start } from "./stage.ts";

// The game already fills this page.
find("#fullscreen", HTMLElement).hidden = !document.fullscreenEnabled;
// In a frame, the keyboard comes when the page around gives it.
window.addEventListener("focus", () => {
    if (document.activeElement === document.body) focusGame();
});
focusGame();
void start({ functionKeys: ["F1", "F3", "F4"] });
