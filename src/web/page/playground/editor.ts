import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
    bracketMatching,
    HighlightStyle,
    indentOnInput,
    StreamLanguage,
    syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import {
    Decoration,
    EditorView,
    highlightSpecialChars,
    keymap,
    lineNumbers,
    MatchDecorator,
    ViewPlugin,
    type ViewUpdate,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { find, stage } from "../dom.ts";
import { complete, explainOnHover } from "./completion.ts";

export interface Change {
    from: number;
    to: number;
    insert: string;
}

const colors = HighlightStyle.define([
    { tag: tags.comment, color: "var(--dim)" },
    { tag: tags.keyword, color: "#d79bff" },
    { tag: tags.number, color: "#7ddf8f" },
    { tag: tags.string, color: "#7fd4ff" },
]);

const theme = EditorView.theme(
    {
        "&": { height: "100%" },
        "&.cm-focused": { outline: "none" },
        ".cm-scroller": { fontFamily: "var(--code)", lineHeight: "1.45", scrollbarColor: "var(--hovered) transparent" },
        ".cm-content": { caretColor: "var(--beam)" },
        ".cm-line": { paddingLeft: "5ch", textIndent: "-4ch" },
        ".cm-gutters": { border: "0", background: "none", color: "#7c849c" },
        ".cm-gutter-lint": { width: "1em" },
        ".cm-gutter-lint .cm-gutterElement": { padding: "0.3em 0 0 0.2em" },
        ".cm-lint-marker": { width: "0.8em", height: "0.8em" },
        ".cm-lintRange-error": { backgroundColor: "#ff3b4a30" },
        ".cm-tooltip": { maxWidth: "min(36em, 92vw)", border: "1px solid var(--hovered)", background: "var(--panel)" },
        ".cm-completionDetail": { color: "var(--dim)", fontStyle: "normal" },
        ".explanation": { padding: "4px 8px", whiteSpace: "pre-wrap" },
        ".register": { color: "var(--beam)" },
    },
    { dark: true },
);

/** What the code writes to stands out. */
const registers = new MatchDecorator({
    regexp: /(\w\.)(\w+)(?= = )/g,
    decorate: (add, from, to) => add(from + 2, to, Decoration.mark({ class: "register" })),
});
const markRegisters = ViewPlugin.define(
    (view) => ({
        marks: registers.createDeco(view),
        update(update: ViewUpdate) {
            this.marks = registers.updateDeco(update, this.marks);
        },
    }),
    { decorations: (plugin) => plugin.marks },
);

/** On a phone, the picture can cover the top of the editor, and an error the bottom. */
const keepCursorInView = EditorView.scrollMargins.of(({ dom }) => {
    const [picture, editor] = [stage.getBoundingClientRect(), dom.getBoundingClientRect()];
    return picture.left < editor.right ? { top: picture.height, bottom: 64 } : null;
});

const view = new EditorView({ parent: find("#editor", HTMLElement) });

export function script(): string {
    return view.state.doc.toString();
}

/** With an undo history of its own. Tab is left to move the focus, unless it takes a completion. */
export function openScript(text: string, onChange: () => void): void {
    const keys = [{ key: "Tab", run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap];
    const extensions = [
        [StreamLanguage.define(lua), syntaxHighlighting(colors), markRegisters, theme],
        [lintGutter(), lineNumbers(), highlightSpecialChars(), EditorView.lineWrapping, keepCursorInView],
        [history(), indentOnInput(), bracketMatching(), closeBrackets(), keymap.of(keys)],
        [autocompletion({ override: [complete], icons: false }), explainOnHover],
        EditorView.contentAttributes.of({ "aria-label": "The ROM's Lua code" }),
        EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
    view.setState(EditorState.create({ doc: text, extensions }));
}

/** As if it were typed, so it can be undone. */
export function change(changes: Change | Change[]): void {
    view.dispatch({ changes });
}

/** The first match that is not in a comment. The pattern has two groups, and the second is the place that is wanted. */
export function locate(pattern: RegExp): { from: number; to: number } | undefined {
    const text = script();
    for (const { index, 1: before = "", 2: wanted = "" } of text.matchAll(pattern)) {
        if (text.slice(view.state.doc.lineAt(index).from, index).includes("--")) continue;
        return { from: index + before.length, to: index + before.length + wanted.length };
    }
    return undefined;
}

const lineAt = (number: number) => view.state.doc.line(Math.min(number, view.state.doc.lines));

/** Line 0 takes the mark away. */
export function markError(number: number, message: string): void {
    const line = number > 0 ? [lineAt(number)] : [];
    const marks = line.map(({ from, to, text }) => ({
        from: from + Math.max(text.search(/\S/), 0),
        to,
        severity: "error" as const,
        message,
    }));
    view.dispatch(setDiagnostics(view.state, marks));
}

export function goToLine(number: number): void {
    view.dispatch({ selection: { anchor: lineAt(number).to }, scrollIntoView: true });
    view.focus();
}
