export function escapeHtml(text: string): string {
    return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

const tokens =
    /(?<comment>(?:\/\/|-- ).*)|\b(?<keyword>auto|bool|const|do|double|else|end|for|function|if|in|int|local|override|return|static_cast|then|void|while)\b|\b(?<number>0x[\da-fA-F]+|\d+(?:\.\d+)?)\b|(?<=\.|->)(?<register>[a-z_]+)(?= [-+*]?= )|[&<>]/g;

/** C++ or Lua as HTML. What the code writes to stands out. */
export function highlight(code: string): string {
    return code.replace(tokens, (text, ...more) => {
        const groups: Record<string, string | undefined> = more.at(-1);
        const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
        return kind ? `<span class="${kind}">${escapeHtml(text)}</span>` : escapeHtml(text);
    });
}
