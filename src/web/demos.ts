// What the site says of each demo comes from docs/gallery.md and the demo's own source.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { escapeHtml, highlight } from "./html.ts";

export interface Demo {
    name: string;
    summary: string;
    /** As add_caption() takes them. */
    controls: string;
    lesson: string;
    file: string;
    code: string;
    picture: string;
}

/** For a game that draws its own help, and has several golden pictures. */
const games: Record<string, { controls: string; picture: string }> = {
    rekka: {
        controls: "[←→↑↓] move  [Z] fire  [X] bomb  [C] effects off and on  [Enter] start and pause",
        picture: "rekka_boss",
    },
    tide: { controls: "[←→] run  [Z] jump  [Enter] start and pause", picture: "tide_title" },
};

/** A sentence that starts with a link is only a pointer to another page. */
function withoutLinks(markdown: string): string {
    return markdown.replace(/\.\s\[.*?\]\(.*?\)[^.]*\./g, ".").replace(/\[(.*?)\]\(.*?\)/g, "$1");
}

function readDemo(root: string, gallery: string, name: string): Demo {
    const take = (text: string, pattern: RegExp, what: string) => {
        const found = pattern.exec(text)?.[1];
        if (found === undefined) throw new Error(`the demo ${name} has no ${what}`);
        return found;
    };
    const section = take(gallery, new RegExp(`\n## ${name}\n(.*?)(\n## |$)`, "s"), "section in docs/gallery.md");
    const file = take(section, /\nFrom \[(.*?)\]/, "source in docs/gallery.md");
    const source = readFileSync(`${root}/${file}`, "utf8");
    const picture = `${root}/tests/golden/${games[name]?.picture ?? name}.png`;
    if (!existsSync(picture)) throw new Error(`the demo ${name} has no ${picture}`);
    return {
        name,
        summary: take(gallery, new RegExp(`\\(#${name}\\) \\| (.*?) \\|`), "row in docs/gallery.md"),
        controls: games[name]?.controls ?? take(source, /add_caption\(\*this, ".*?",\s+"(.*?)"\)/, "caption"),
        lesson: withoutLinks(take(section, /\)\n\n(.*?)\n\n/s, "paragraph in docs/gallery.md")),
        file,
        code: take(section, /```(?:cpp|lua)\n(.*?)\n```/s, "code in docs/gallery.md"),
        picture,
    };
}

/** Every built-in ROM, in the gallery's order. */
export function readDemos(root: string): Demo[] {
    const gallery = readFileSync(`${root}/docs/gallery.md`, "utf8");
    const names = readdirSync(`${root}/roms`).flatMap((entry) => /^([a-z0-9_]+)(\.cpp)?$/.exec(entry)?.[1] ?? []);
    const place = (name: string) => gallery.indexOf(`\n## ${name}\n`);
    return names.sort((a, b) => place(a) - place(b)).map((name) => readDemo(root, gallery, name));
}

export function card({ name, summary }: Demo): string {
    const picture = `<img src="demos/${name}.png" alt="" width="256" height="240">`;
    return `<a href="#${name}" data-demo="${name}" title="${escapeHtml(summary)}">${picture}${name}</a>`;
}

export function about(demo: Demo, place: number): string {
    const controls = [...demo.controls.replaceAll("\\n", " ").matchAll(/\[(.*?)\]([^[]*)/g)].map(
        ([, keys = "", does = ""]) => `<li><kbd>${escapeHtml(keys)}</kbd> ${escapeHtml(does.trim())}</li>`,
    );
    const lesson = escapeHtml(demo.lesson).replace(/`(.*?)`/g, "<code>$1</code>");
    const comment = demo.file.endsWith(".lua") ? "--" : "//";
    return `<article data-about="${demo.name}"${place > 0 ? " hidden" : ""}>
<h2><b>${demo.name}</b> ${escapeHtml(demo.summary)}</h2>
<ul class="controls">${controls.join("")}</ul>
<figure><figcaption>${lesson}</figcaption><pre tabindex="0"><span class="comment">${comment} ${demo.file}</span>
${highlight(demo.code)}</pre></figure>
</article>`;
}
