// A control for each tunable. Moving one rewrites its value in the script, so links and downloads have it too.
import { find, make } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { change, locate } from "./editor.ts";

/** As hblank_tunables() gives it. */
interface Tunable {
    name: string;
    kind: "number" | "integer" | "flag" | "choice" | "color" | "lines";
    /** As --set takes it. */
    value: string;
    low: number;
    high: number;
    choices: string[];
    help: string;
}

type Control = HTMLInputElement | HTMLSelectElement;

const panel = find("#sliders", HTMLElement);
const mostSliders = 64;
/** All but the values of the tunables on show. */
let layout = "";

function controlFor({ kind, low, high, choices }: Tunable): Control {
    if (kind === "choice") return make("select", {}, ...choices.map((choice) => new Option(choice)));
    if (kind === "flag") return make("input", { type: "checkbox" });
    if (kind === "color") return make("input", { type: "color" });
    if (kind === "lines") return make("input", { type: "text" });
    const step = Number(`1e${Math.floor(Math.log10((high - low) / 50))}`) || 1;
    const steps = String(kind === "integer" ? Math.max(step, 1) : step);
    return make("input", { type: "range", min: String(low), max: String(high), step: steps });
}

function literalFor({ kind }: Tunable, value: string): string {
    return kind === "choice" || kind === "color" ? JSON.stringify(value) : value;
}

function row(engine: Engine, tunable: Tunable, onKept: () => void): HTMLElement {
    const control = controlFor(tunable);
    const shown = make("span", { ariaHidden: "true" });
    const name = tunable.name.replace(/\W/g, "\\$&");
    const declared = new RegExp(
        `(\\btunable\\(\\s*["']${name}["']\\s*,\\s*)(-?[\\d.]+|true|false|"[^"]*")\\s*[,)]`,
        "g",
    );
    control.addEventListener("input", () => {
        const value = control.type === "checkbox" ? String((control as HTMLInputElement).checked) : control.value;
        if (control.type === "range") shown.textContent = value;
        const place = locate(declared);
        if (engine.call("tune", tunable.name, value, Number(!place))) return;
        if (place) change({ ...place, insert: literalFor(tunable, value) });
        else onKept();
    });
    return make("label", { title: tunable.help }, make("span", {}, tunable.name), control, shown);
}

function showValue({ kind, value }: Tunable, label: Element | undefined): void {
    const control = label?.querySelector<Control>("input, select");
    if (!control || (control.type === "text" && control === document.activeElement)) return;
    if (control instanceof HTMLInputElement && kind === "flag") control.checked = value === "true";
    else control.value = kind === "color" ? `#${value.replace("none", "000000").slice(0, 6)}` : value;
    if (control.type === "range")
        label?.lastElementChild?.replaceChildren(String(Number(Number(value).toPrecision(4))));
}

/** `onKept` hears of a move that the script's text does not show. */
export function showSliders(engine: Engine, onKept: () => void): void {
    const tunables: Tunable[] = JSON.parse(engine.call("tunables")).slice(0, mostSliders);
    const wanted = JSON.stringify(tunables.map((tunable) => ({ ...tunable, value: "" })));
    if (wanted !== layout) panel.replaceChildren(...tunables.map((tunable) => row(engine, tunable, onKept)));
    layout = wanted;
    for (const [place, tunable] of tunables.entries()) showValue(tunable, panel.children[place]);
}
