// The user's works, in the browser's local storage. Each has a key of its own, so two tabs cannot lose each other's.

export interface Work {
    name: string;
    text: string;
    /** In milliseconds since 1970. */
    changed: number;
}

const prefix = "hblank-playground:";
/** Those that the browser would not keep. They last as long as the page. */
const unkept = new Map<string, Work>();

function stored(): Work[] {
    const read = (key: string): Work[] => {
        try {
            const { text, changed } = JSON.parse(localStorage.getItem(key) ?? "");
            return typeof text === "string" ? [{ name: key.slice(prefix.length), text, changed: Number(changed) }] : [];
        } catch {
            return [];
        }
    };
    try {
        return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? read(key) : []));
    } catch {
        return [];
    }
}

/** The newest first. */
export function works(): Work[] {
    return [...unkept.values(), ...stored().filter(({ name }) => !unkept.has(name))].sort(
        (a, b) => b.changed - a.changed,
    );
}

export function isAllKept(): boolean {
    return unkept.size === 0;
}

/** Goes over `earlier` only if that is still as this tab left it. Otherwise it is a new work, named after `origin`. */
export function keep(text: string, origin: string, earlier?: Work): Work {
    const all = works();
    let name = all.find((work) => work.name === earlier?.name && work.text === earlier.text)?.name;
    for (let number = 1; name === undefined; ++number) {
        const next = `${origin.replace(/ \d+$/, "")} ${number}`;
        if (!all.some((work) => work.name === next)) name = next;
    }
    const work = { name, text, changed: Date.now() };
    try {
        localStorage.setItem(prefix + name, JSON.stringify(work));
        unkept.delete(name);
    } catch {
        unkept.set(name, work);
    }
    return work;
}

export function discard(name: string): void {
    unkept.delete(name);
    if (stored().some((work) => work.name === name)) localStorage.removeItem(prefix + name);
}
