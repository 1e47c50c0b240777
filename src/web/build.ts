// Makes a page.
// usage: node build.js game CHECKOUT FOLDER                    that of the kit, whose blanks `hblank pack` fills
//        node build.js site CHECKOUT FOLDER PROGRAM LICENCES   PROGRAM is the folder of game.js and game.wasm
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSync, transformSync } from "esbuild";
import { about, card, readDemos } from "./demos.ts";
import { icon, logo } from "./logo.ts";

const [name = "", root = "", folder = "", program = "", licences = ""] = process.argv.slice(2);
const read = (path: string) => readFileSync(path, "utf8");
const source = (file: string) => `${root}/src/web/page/${file}`;

/** A file that is the same keeps its time, so that nothing is linked again for it. */
function write(file: string, text: string): void {
    if (!existsSync(`${folder}/${file}`) || read(`${folder}/${file}`) !== text)
        writeFileSync(`${folder}/${file}`, text);
}

/** Old browsers must be able to read the script, so that it can tell them that they are too old. */
function bundle(file: string): string {
    const built = buildSync({
        entryPoints: [source(file)],
        bundle: true,
        minify: true,
        target: "es2017",
        write: false,
    });
    return built.outputFiles[0]?.text ?? "";
}

function fill(html: string, values: Record<string, string>): string {
    return html.replace(/{{(\w+)}}/g, (blank, key: string) => values[key] ?? blank);
}

function writePage(values: Record<string, string>): void {
    const parts = { scripts: read(source("scripts.html")), stage: read(source("stage.html")) };
    mkdirSync(folder, { recursive: true });
    write("index.html", fill(fill(read(source(`${name}.html`)), parts), { style: bundle(`${name}.css`), ...values }));
    write("page.js", bundle(`${name}.ts`));
}

function writeSite(): void {
    const demos = readDemos(root);
    const wasm = readFileSync(`${program}/game.wasm`);
    rmSync(folder, { recursive: true, force: true });
    writePage({
        logo: logo(),
        files: JSON.stringify([{ name: "game.wasm", size: wasm.length }]),
        cards: demos.map(card).join("\n"),
        abouts: demos.map(about).join("\n"),
    });
    writeFileSync(`${folder}/game.wasm`, wasm);
    write("game.wasm.js", `hblankBase64 = "${wasm.toString("base64")}";\n`);
    write("game.js", transformSync(read(`${program}/game.js`), { minify: true }).code);
    write("icon.svg", icon());
    mkdirSync(`${folder}/demos`);
    for (const demo of demos) copyFileSync(demo.picture, `${folder}/demos/${demo.name}.png`);
    // The mark says that it is UTF-8, where the host does not.
    const texts = readdirSync(licences).map((file) => `======== ${file}\n\n${read(`${licences}/${file}`)}`);
    write("licences.txt", `\ufeff${texts.join("\n")}`);
}

if (name === "site") writeSite();
else writePage({});
