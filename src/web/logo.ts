// The name as the chip would bend it: each line has its own scroll and colour.

const letters = [
    "##.......##.......##....................##.....",
    "##.......##.......##....................##.....",
    "##.......##.......##....................##.....",
    "######...######...##...#####...######...##...##",
    "#######..#######..##.......##..#######..##..##.",
    "##...##..##...##..##...######..##...##..#####..",
    "##...##..##...##..##..##...##..##...##..#####..",
    "##...##..#######..##..#######..##...##..##..##.",
    "##...##..######...##...######..##...##..##...##",
];
const linesToRow = 2;
const sway = 0.5;

function draw(columns: number): string {
    const lines = letters.length * linesToRow;
    const paths = Array.from({ length: lines }, (_, line) => {
        const row = letters[Math.floor(line / linesToRow)]?.slice(0, columns) ?? "";
        const scroll = (sway * Math.sin(line * 0.42)).toFixed(2);
        const runs = [...row.matchAll(/#+/g)].map(
            (run) => `M${run.index} ${(line + 0.5) / linesToRow}h${run[0].length}`,
        );
        const color = `hsl(${Math.round(52 - (line / lines) * 84)} 100% 64%)`;
        return `<path transform="translate(${scroll})" stroke="${color}" d="${runs.join("")}"/>`;
    });
    return `<g stroke-width="${1 / linesToRow}" shape-rendering="crispEdges">${paths.join("")}</g>`;
}

export function logo(): string {
    const width = letters[0]?.length ?? 0;
    return `<svg role="img" aria-label="hblank" viewBox="-0.5 0 ${width + 1} ${letters.length}">${draw(width)}</svg>`;
}

/** The first letter. */
export function icon(): string {
    const ground = '<rect x="-2.5" y="-1.5" width="12" height="12" rx="2" fill="#0e1016"/>';
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2.5 -1.5 12 12">${ground}${draw(7)}</svg>\n`;
}
