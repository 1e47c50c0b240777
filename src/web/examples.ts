// The playground's examples are the files of examples/playground.
import { readdirSync, readFileSync } from "node:fs";
import { escapeHtml } from "./html.ts";

export interface Example {
    group: string;
    name: string;
    text: string;
    picture: string;
}

const groups = { effects: "Effects to edit", tutorial: "Tutorial" };
/** The page opens on it. */
const first = "lake";

export function readExamples(root: string): Example[] {
    const all = Object.keys(groups).flatMap((group) =>
        readdirSync(`${root}/examples/playground/${group}`).map((file) => {
            const name = file.replace(/\.lua$/, "");
            const text = readFileSync(`${root}/examples/playground/${group}/${file}`, "utf8");
            return { group, name, text, picture: `${root}/tests/golden/playground/${name}.png` };
        }),
    );
    return all.sort((a, b) => Number(b.name === first) - Number(a.name === first));
}

function card({ name, text }: Example): string {
    const summary = escapeHtml(/^-- (.*?)\./.exec(text)?.[1] ?? "");
    const picture = `<img src="examples/${name}.png" alt="" width="256" height="240">`;
    return `<a href="#example=${name}" data-example="${name}" title="${summary}">${picture}${name.replace("-", " ")}</a>`;
}

export function exampleCards(examples: Example[]): string {
    const section = ([group, title]: [string, string]) => {
        const cards = examples.filter((example) => example.group === group).map(card);
        return `<section><h2>${title}</h2><div>${cards.join("\n")}</div></section>`;
    };
    return Object.entries(groups).map(section).join("\n");
}

/** Each one's text by its name, safe inside a script element. */
export function examplesAsJson(examples: Example[]): string {
    return JSON.stringify(Object.fromEntries(examples.map(({ name, text }) => [name, text]))).replace(/</g, "\\u003c");
}
