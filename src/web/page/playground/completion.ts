// Completion and help, from the description of the API that the binding gives.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { hoverTooltip } from "@codemirror/view";

/** As in src/lua/description.hpp. */
export interface Description {
    owner: string;
    name: string;
    kind: "function" | "field" | "type";
    type: string;
    help: string;
}

let api: Description[] = [];
let artFiles: () => string[] = () => [];

export function learnApi(descriptions: Description[], files: () => string[]): void {
    api = descriptions.filter(({ name }) => /^\w+$/.test(name));
    artFiles = files;
}

/** Lua's own, which the description leaves out. */
const keywords =
    "and break do else elseif end false for function if in ipairs local math nil not or pairs return then true while";
const math = "abs acos asin atan ceil cos deg exp floor fmod huge log max min pi rad random sin sqrt tan tointeger";

const membersOf = (owner: string) => api.filter((its) => its.owner === owner && its.kind !== "type");
const classOfEffect = (name: string) => `${name[0]?.toUpperCase()}${name.slice(1)}Effect`;
const plain = (words: Iterable<string>) => [...words].map((label) => ({ label }));

/** With nothing left between brackets, so that `a(b(c)):d(` reads `a@:d(`. */
function flatten(code: string): string {
    let flat = code.slice(-300).replace(/"[^"]*"|'[^']*'/g, "0");
    for (let last = ""; flat !== last; ) [last, flat] = [flat, flat.replace(/\([^()]*\)|\{[^{}]*\}/g, "@")];
    return flat;
}

/** The class of a chain such as `sea:palette@`, or nothing if that cannot be told. */
function classOf(chain: string, script: string, depth = 0): string {
    const [first = "", ...rest] = chain.replace(/@/g, "").split(/[.:]/);
    const gives = (owner: string, name: string) =>
        /(?:^|\): )(\w+)\??$/.exec(membersOf(owner).find((its) => its.name === name)?.type ?? "")?.[1] ?? "";
    const assigned = new RegExp(`(?:^|[^\\w.])${first}\\s*=\\s*([^=\\n].*)`).exec(script)?.[1] ?? "";
    const effect = /^add_effect\(.*?,\s*["'](\w+)["']/.exec(assigned)?.[1];
    const source = /^[\w.:@]+/.exec(flatten(assigned))?.[0];
    let owner = source && depth < 4 ? classOf(source, script, depth + 1) : gives("", first);
    if (effect) owner = classOfEffect(effect);
    for (const name of rest) owner &&= gives(owner, name);
    return owner;
}

/** What may stand after this much of a line. Of an unknown object, that is a member of any class. */
function candidates(before: string, script: string): Description[] {
    const [, chain, sign] = /([\w.:@]*[\w@\]])([.:])$/.exec(flatten(before)) ?? [];
    if (!chain) return membersOf("");
    if (chain === "math") return [];
    const known = membersOf(classOf(chain.replace("]", ""), script));
    const owner = known[0]?.owner;
    const inherited = owner ? membersOf(owner.endsWith("Effect") ? "Effect" : "") : [];
    const members = owner ? [...known, ...inherited.filter((its) => its.owner)] : api.filter((its) => its.owner);
    return members.filter(({ kind }) => kind === (sign === ":" ? "function" : "field"));
}

function offer(descriptions: Description[]): Completion[] {
    const byName = new Map([...descriptions].reverse().map((its) => [its.name, its]));
    return [...byName.values()].map(({ name, type, help }) => ({ label: name, detail: type, info: help || undefined }));
}

/** The type of the field that is being assigned, or of the argument that is being given, with its name. */
function typeWanted(before: string, script: string): string {
    const [, start = "", name, args] = /^(.*?)(\w+)\s*(?:=\s*|\(([^(]*))$/.exec(flatten(before)) ?? [];
    const type = candidates(start, script).find((its) => its.name === name)?.type ?? "";
    return args === undefined ? type : (type.slice(1).split(/, (?=\w+\??: )/)[args.split(",").length - 1] ?? "");
}

function wordsFor(type: string): string[] {
    if (/^(file|source|art): string/.test(type)) return artFiles();
    const named = api.filter((its) => its.kind === "type" && new RegExp(`\\b${its.name}\\b`).test(type));
    return [type, ...named.map((its) => its.type)].flatMap((text) =>
        [...text.matchAll(/"(\w+)"/g)].map((word) => word[1] ?? ""),
    );
}

export function complete(context: CompletionContext): CompletionResult | null {
    const { state, pos, explicit } = context;
    const script = state.doc.toString();
    const line = state.sliceDoc(state.doc.lineAt(pos).from, pos).slice(-300);
    if (syntaxTree(state).resolveInner(pos, -1).name === "comment") return null;

    const [, opened, inside] = /^((?:[^"']|"[^"]*"|'[^']*')*)["']([^"']*)$/.exec(line) ?? [];
    if (opened !== undefined && inside !== undefined) {
        return { from: pos - inside.length, options: plain(wordsFor(typeWanted(opened, script))) };
    }
    const word = /\w*$/.exec(line)?.[0] ?? "";
    const before = line.slice(0, line.length - word.length);
    const from = pos - word.length;
    if (/^\d/.test(word) || /(\b\d+\.|\blocal\s+)$/.test(before)) return null;
    if (/\bmath\.$/.test(before)) return { from, options: plain(math.split(" ")), validFor: /^\w*$/ };
    const settings = /add_effect\([^{]*?["'](\w+)["']\s*,\s*\{(?:[^}]*,)?\s*$/.exec(script.slice(0, from).slice(-300));
    if (settings?.[1] && (word || explicit)) return { from, options: offer(membersOf(classOfEffect(settings[1]))) };
    const options = offer(candidates(before, script));
    if (/[\w)\]][.:]$/.test(before)) return { from, options, validFor: /^\w*$/ };
    if (!word && !explicit) return null;

    const code = (script.slice(0, from) + script.slice(pos)).replace(/--.*|".*?"|[.:]\w+/g, " ");
    const own = new Set([...keywords.split(" "), ...(code.match(/\b[A-Za-z_]\w*/g) ?? [])]);
    // After a whole word such as `end`, Enter must start a new line.
    if (own.has(word) && !explicit) return null;
    for (const { label } of options) own.delete(label);
    return { from, options: [...options, ...plain(own)] };
}

export const explainOnHover = hoverTooltip(({ state }, pos) => {
    const word = state.wordAt(pos);
    if (!word || /comment|string/.test(syntaxTree(state).resolveInner(word.from, 1).name)) return null;
    const before = state.sliceDoc(state.doc.lineAt(pos).from, word.from);
    const its = candidates(before, state.doc.toString()).find(
        ({ name }) => name === state.sliceDoc(word.from, word.to),
    );
    if (!its) return null;
    const textContent = `${its.name}${its.kind === "field" ? ": " : ""}${its.type}\n${its.help}`;
    const dom = Object.assign(document.createElement("div"), { className: "explanation", textContent });
    return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
});
