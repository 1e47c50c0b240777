// Makes a page.
// usage: node build.js game CHECKOUT FOLDER                    that of the kit, whose blanks `hblank pack` fills
//        node build.js site CHECKOUT FOLDER PROGRAM LICENCES   PROGRAM is the folder of game.js and game.wasm
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSync, transformSync } from "esbuild";
import { about, card, readDemos } from "./demos.ts";
import { exampleCards, examplesAsJson, readExamples } from "./examples.ts";
import { icon, logo } from "./logo.ts";

const [name = "", root = "", folder = "", program = "", licences = ""] = process.argv.slice(2);
const read = (path: string) => readFileSync(path, "utf8");
const source = (file: string) => `${root}/src/web/page/${file}`;

/** A file that is the same keeps its time, so that nothing is linked again for it. */
function write(file: string, text: string): void {
    if (!existsSync(`${folder}/${file}`) || read(`${folder}/${file}`) !== text)
        writeFileSync(`${folder}/${file}`, text);
}

const packages = `${root}/build-web/node_modules`;
/** Those that have gone into a page. */
const bundled = new Set<string>();

/** Old browsers must be able to read the script, so that it can tell them that they are too old. */
function bundle(file: string): string {
    const built = buildSync({
        entryPoints: [source(file)],
        bundle: true,
        minify: true,
        target: "es2017",
        write: false,
        metafile: true,
        nodePaths: [packages],
        tsconfigRaw: {},
    });
    for (const input of Object.keys(built.metafile.inputs)) {
        const used = /node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
        if (used) bundled.add(used);
    }
    return built.outputFiles[0]?.text ?? "";
}

function fill(html: string, values: Record<string, string>): string {
    return html.replace(/{{(\w+)}}/g, (blank, key: string) => values[key] ?? blank);
}

/** From STEM.html, STEM.css and STEM.ts. */
function writePage(stem: string, page: string, script: string, values: Record<string, string>): void {
    const parts = {
        scripts: read(source("scripts.html")),
        stage: read(source("stage.html")),
        moreTools: read(source("more_tools.html")),
    };
    mkdirSync(folder, { recursive: true });
    write(page, fill(fill(read(source(`${stem}.html`)), parts), { style: bundle(`${stem}.css`), script, ...values }));
    write(script, bundle(`${stem}.ts`));
}

function writeSite(): void {
    const demos = readDemos(root);
    const examples = readExamples(root);
    const wasm = readFileSync(`${program}/game.wasm`);
    const shared = { logo: logo(), files: JSON.stringify([{ name: "game.wasm", size: wasm.length }]) };
    rmSync(folder, { recursive: true, force: true });
    writePage("playground/playground", "index.html", "page.js", {
        ...shared,
        cards: exampleCards(examples),
        examples: examplesAsJson(examples),
        demos: demos.map((demo) => demo.name).join(" "),
    });
    writePage("gallery", "demos.html", "demos.js", {
        ...shared,
        cards: demos.map(card).join("\n"),
        abouts: demos.map(about).join("\n"),
    });
    writeFileSync(`${folder}/game.wasm`, wasm);
    write("game.wasm.js", `hblankBase64 = "${wasm.toString("base64")}";\n`);
    write("game.js", transformSync(read(`${program}/game.js`), { minify: true }).code);
    write("icon.svg", icon());
    mkdirSync(`${folder}/demos`);
    for (const demo of demos) copyFileSync(demo.picture, `${folder}/demos/${demo.name}.png`);
    mkdirSync(`${folder}/examples`);
    for (const example of examples) copyFileSync(example.picture, `${folder}/examples/${example.name}.png`);
    // The mark says that it is UTF-8, where the host does not.
    const texts = readdirSync(licences).map((file) => `======== ${file}\n\n${read(`${licences}/${file}`)}`);
    for (const used of bundled) texts.push(`======== ${used}\n\n${read(`${packages}/${used}/LICENSE`)}`);
    write("licences.txt", `\ufeff${texts.join("\n")}`);
}

if (name === "site") writeSite();
else writePage("game", "index.html", "page.js", {});
