/** The page's one element that matches, which must be of that class. */
export function find<T extends Element>(selector: string, kind: new () => T): T {
    const found = document.querySelector(selector);
    if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
    return found;
}

export function findAll(selector: string): HTMLElement[] {
    return Array.from(document.querySelectorAll<HTMLElement>(selector));
}

/** A string among the children is text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
    ...children: (string | Node)[]
): HTMLElementTagNameMap[Tag] {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

export const canvas = find("#canvas", HTMLCanvasElement);
/** The canvas with all that goes fullscreen with it. */
export const stage = find("#stage", HTMLElement);
