// The forces of docs/physics.md, summed over every pair in double precision. It shares nothing with the core.

import type { Particles } from "#core";

export type Matrix = number[][];

/** The names are those of a scene file. */
export interface Case {
    world: { width: number; height: number; boundary: "wrap" | "open"; softening: number };
    interaction: {
        law: "lattice" | "tent" | "none";
        gain: number;
        scale: number;
        asymmetry: number;
        reach: number;
        repulsion: number;
    };
    matrices: Record<"attraction" | "strength" | "eq_dist" | "r_min" | "r_max", Matrix>;
    g: number;
}

export function at<Item>(items: ArrayLike<Item>, index: number): Item {
    const item = items[index];
    if (item === undefined) throw new RangeError(`there is no item ${index}`);
    return item;
}

/** The pull along the line between two particles, divided by their distance. */
function pullPerLength({ world, interaction, matrices }: Case, feeler: number, source: number, r: number): number {
    const { law, scale, asymmetry, reach, repulsion } = interaction;
    const entry = (matrix: Matrix) => {
        const own = at(at(matrix, feeler), source);
        const mean = (own + at(at(matrix, source), feeler)) / 2;
        return mean + asymmetry * (own - mean);
    };
    const a = entry(matrices.attraction);
    if (law === "lattice") {
        const e = scale * entry(matrices.eq_dist);
        const p = Math.hypot(r, world.softening);
        const window = reach === 0 ? 1 : Math.max(0, 1 - (r / (reach * e)) ** 2) ** 2;
        return (4 * entry(matrices.strength) * ((a * e) / p - (e / p) ** 2) * window) / p;
    }
    const [core, range] = [scale * entry(matrices.r_min), scale * entry(matrices.r_max)];
    if (law === "none" || r >= range) return 0;
    return (r < core ? repulsion * (r / core - 1) : a * (1 - Math.abs(2 * r - core - range) / (range - core))) / r;
}

export function plainForces(rules: Case, { type, x, y, mass }: Particles): [x: number, y: number][] {
    const { width, height, boundary, softening } = rules.world;
    const nearest = (gap: number, size: number) => (boundary === "wrap" ? gap - size * Math.round(gap / size) : gap);
    return Array.from(type, (feeler, i) => {
        const force: [number, number] = [0, 0];
        type.forEach((source, j) => {
            const dx = nearest(at(x, j) - at(x, i), width);
            const dy = nearest(at(y, j) - at(y, i), height);
            const r = Math.hypot(dx, dy);
            if (r === 0) return;
            const gravity = (rules.g * at(mass, i) * at(mass, j)) / Math.hypot(r, softening) ** 3;
            const pull = rules.interaction.gain * pullPerLength(rules, feeler, source, r) + gravity;
            force[0] += pull * dx;
            force[1] += pull * dy;
        });
        return force;
    });
}
