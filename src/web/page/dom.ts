/** The page's one element that matches, which must be of that class. */
export function find<T extends Element>(selector: string, kind: new () => T): T {
    const found = document.querySelector(selector);
    if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
    return found;
}

export function findAll(selector: string): HTMLElement[] {
    return Array.from(document.querySelectorAll<HTMLElement>(selector));
}

export const canvas = find("#canvas", HTMLCanvasElement);
/** The canvas with all that goes fullscreen with it. */
export const stage = find("#stage", HTMLElement);
