// The front page. Its address names what is in the editor: #example=NAME, #code=CODE, or #mine=NAME for the user's work.
// An example or a link becomes a new work at its first edit, so opening one goes over nothing.
import { canvas, find, findAll, make, stage } from "../dom.ts";
import type { Engine } from "../engine.ts";
import { focusGame } from "../keyboard.ts";
import { command, offer, type State, startSite, tell } from "../site.ts";
import { learnApi } from "./completion.ts";
import { type Change, change, locate, openScript, script } from "./editor.ts";
import { addFile, artFiles, loadFolder, type OwnFile, ownFiles, ownFilesIn, removeFile, zipFolder } from "./folder.ts";
import { decode, encode, longestScript } from "./link.ts";
import { follow, playFromStart, playOn } from "./live.ts";
import { discard, isAllKept, keep, type Work, works } from "./shelf.ts";

const examples = new Map<string, string>(Object.entries(JSON.parse(find("#examples", HTMLScriptElement).text)));
const [firstExample = ""] = examples.keys();
const picker = find("#works", HTMLSelectElement);
const framesOfGif = 240;
/** A smaller picture is repeated over the usual screen. */
const smallestScreen = 64;

/** What is in the editor. An example or a link has no work until it is edited. */
let current: { name: string; work?: Work } = { name: "" };
/** The engine, once the user's files are in it. */
let ready: Engine | undefined;
let gifEnds: number | undefined;

const report = (cause: unknown) => tell(cause instanceof Error ? cause.message : String(cause));
const addressOf = (work: string) => `#mine=${encodeURIComponent(work)}`;
const button = (text: string, onclick: () => unknown, title = "") =>
    make("button", { type: "button", onclick, title }, text);

function showWorks(): void {
    const { name, work } = current;
    const mine = works().map((its) => new Option(its.name, addressOf(its.name), false, its.name === work?.name));
    const unedited = work ? [] : [new Option(examples.has(name) ? `Example: ${name}` : "From a link", "", false, true)];
    const label = mine.length > 0 ? "Your work" : "What you edit is kept here";
    picker.replaceChildren(...unedited, make("optgroup", { label }, ...mine));
    find("#delete", HTMLElement).hidden = !work;
    for (const card of findAll("[data-example]")) card.ariaCurrent = String(!work && card.dataset.example === name);
}

function onEdit(): void {
    const wasAllKept = isAllKept();
    const work = keep(script(), current.name, current.work);
    const isNew = work.name !== current.work?.name;
    current = { name: work.name, work };
    if (isNew) {
        history.pushState(null, "", addressOf(work.name));
        showWorks();
    }
    if (wasAllKept && !isAllKept()) tell("This browser will not keep your work. Copy its link, or download it.");
    playOn();
}

function open(name: string, text: string, work?: Work): void {
    current = { name, work };
    openScript(text, onEdit);
    showWorks();
    playFromStart();
}

/** An Error if it names something that cannot be had. */
function openAddress(words: URLSearchParams): void {
    const [code, mine, example] = ["code", "mine", "example"].map((key) => words.get(key));
    const work = works().find(({ name }) => name === mine || (mine === null && example === null));
    const name = example ?? firstExample;
    if (typeof code === "string") open("link", decode(code));
    else if (work) open(work.name, work.text, work);
    else if (mine !== null) throw new Error(`This browser has no work named “${mine}”. To share one, use Copy link.`);
    else if (examples.has(name)) open(name, examples.get(name) ?? "");
    else throw new Error(`There is no example named “${name}”.`);
}

function followAddress(): void {
    const words = new URLSearchParams(location.hash.slice(1));
    const gallery = find("#gallery", HTMLAnchorElement);
    if (gallery.dataset.demos?.split(" ").some((demo) => words.has(demo)))
        location.replace(gallery.href + location.hash);
    tell();
    try {
        openAddress(words);
    } catch (cause) {
        if (!current.name) open(firstExample, examples.get(firstExample) ?? "");
        report(cause);
    }
}

function deleteWork(): void {
    const { name } = current;
    const text = script();
    discard(name);
    history.replaceState(null, "", "#");
    followAddress();
    const undo = () => {
        location.hash = addressOf(keep(text, name).name);
    };
    tell(`Deleted “${name}”.`, button("Undo", undo));
}

async function share(): Promise<void> {
    const value = `${location.href.replace(/#.*/, "")}#code=${encode(script())}`;
    const left = ownFilesIn(script());
    const warning = left.length > 0 ? ` It lacks ${left.join(" and ")}: to pass that on, use Download.` : "";
    const isCopied = await navigator.clipboard?.writeText(value).then(
        () => true,
        () => false,
    );
    const field = make("input", { value, readOnly: true, ariaLabel: "The link" });
    tell(`${isCopied ? "Copied a" : "Copy this"} link, which carries the code.${warning}`, field);
    if (!isCopied) field.select();
}

/** Puts it in place of the script's first picture, and gives the screen its size. */
function usePicture({ name, size = [0, 0] }: OwnFile): void {
    const file = locate(/(\b(?:add_plane|load_bitmap)\s*\(?\s*)("[^"\n]*"|'[^'\n]*')/g);
    const changes: Change[] = [
        file ? { ...file, insert: `"${name}"` } : { from: 0, to: 0, insert: `local picture = add_plane("${name}")\n` },
    ];
    const screen = Math.min(...size) < smallestScreen ? "256, 240" : size.join(", ");
    const resized = locate(/(\bresize\s*\(?\{)([^}\n]*)/g);
    const top = file ? (/^(--(?!\[).*\n)*/.exec(script())?.[0].length ?? 0) : 0;
    if (resized) changes.push({ ...resized, insert: screen });
    else if (screen !== "256, 240") changes.unshift({ from: top, to: top, insert: `resize{${screen}}\n` });
    change(changes);
}

function showOwnFiles(engine: Engine): void {
    const chip = (file: OwnFile) => {
        const use = () => (file.size ? usePicture(file) : tell(`A script can load this as "${file.name}".`));
        const remove = async () => {
            const user = works().find(({ text }) => text.includes(file.name));
            if (user) return tell(`“${user.name}” uses ${file.name}, so it stays.`);
            await removeFile(engine, file.name);
            showOwnFiles(engine);
        };
        const cross = Object.assign(button("×", remove, "Remove it"), { ariaLabel: `Remove ${file.name}` });
        return make("li", {}, button(file.name, use, "Use it in this script"), cross);
    };
    find("#own", HTMLElement).replaceChildren(...[...ownFiles.values()].map(chip));
}

async function takeFile(engine: Engine, chosen: File, isAlone: boolean): Promise<void> {
    if (/\.lua$/i.test(chosen.name) && (isAlone || chosen.name === "main.lua")) {
        if (chosen.size > longestScript) throw new Error(`${chosen.name} is larger than ${longestScript / 1000} KB.`);
        location.hash = addressOf(keep(await chosen.text(), chosen.name.slice(0, -4)).name);
        return;
    }
    const { file, isKept } = await addFile(engine, chosen);
    showOwnFiles(engine);
    if (isAlone && file.size) usePicture(file);
    else tell(`A script can now load "${file.name}".`);
    if (!isKept) tell(`This browser will not keep ${file.name} once the page is closed.`);
    playOn();
}

async function takeFiles(files: File[]): Promise<void> {
    if (!ready) return tell("Wait until the picture plays, and try again.");
    tell();
    for (const file of files) await takeFile(ready, file, files.length === 1).catch(report);
}

function acceptFiles(): void {
    const chosen = find("#chosen", HTMLInputElement);
    find("#choose", HTMLElement).addEventListener("click", () => chosen.click());
    chosen.addEventListener("change", () => {
        void takeFiles(Array.from(chosen.files ?? []));
        chosen.value = "";
    });
    // These come before the editor's own, which would paste the file's bytes.
    const onDrag = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        document.body.classList.toggle("dropping", event.type === "dragover");
        if (event.type === "drop") void takeFiles(Array.from(event.dataTransfer.files));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) window.addEventListener(type, onDrag, true);
}

function download(): void {
    const name = current.name.replace(/[^\w-]+/g, "-");
    if (ready) offer(`${name}.zip`, zipFolder(ready, name, script()));
}

function toggleGif(): void {
    command("recording");
    if (!stage.matches(".playing, .recording")) command("playing");
}

/** Tab is the pad's select, so a script that has no use for the pad lets it move on. */
function passTabOn(event: KeyboardEvent): void {
    if (event.key === "Tab" && event.target === canvas && !stage.matches(".uses-pad, .debugging"))
        event.stopPropagation();
}

function prepare(engine: Engine): void {
    learnApi(JSON.parse(engine.call("api")), () => artFiles(engine));
    void loadFolder(engine).then(() => {
        showOwnFiles(engine);
        ready = engine;
    });
}

function update(engine: Engine, now: State, before: State): void {
    if (ready) follow(engine);
    if (now.debugging && !before.debugging) focusGame();
    if (now.recording !== before.recording) {
        gifEnds = now.recording ? before.frame + framesOfGif : undefined;
        find("#gif", HTMLElement).textContent = now.recording ? "Stop" : "GIF";
    }
    if (gifEnds !== undefined && now.frame >= gifEnds) {
        gifEnds = undefined;
        command("recording");
    }
}

const actions = {
    delete: deleteWork,
    share: () => share().catch(report),
    gif: toggleGif,
    download,
    restart: playFromStart,
};
for (const [id, act] of Object.entries(actions)) find(`#${id}`, HTMLElement).addEventListener("click", act);
picker.addEventListener("change", () => {
    location.hash = picker.value;
});
for (const card of findAll("[data-example]")) card.addEventListener("click", () => window.scrollTo(0, 0));
window.addEventListener("hashchange", followAddress);
window.addEventListener("keydown", passTabOn, { capture: true });
window.addEventListener("storage", showWorks);
window.addEventListener("beforeunload", (event) => isAllKept() || event.preventDefault());
acceptFiles();
followAddress();
startSite({ entry: "start_playground", prepare, update });
