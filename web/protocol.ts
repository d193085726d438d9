// The page first sends its worker the compiled module. After that it sends one Request at a time, and gets a Reply
// to each, so that messages never pile up behind a slow step.

import type { Disc, Moment, Particles } from "#core";

export interface Request {
    /** The text of a scene file, which starts from step 0 or changes the rules of the running world. */
    scene: { text: string; restarts: boolean } | null;
    /** A step that the new world runs to at full speed, or 0. A pause, an edit or the brush ends that journey. */
    destination: number;
    isPaused: boolean;
    brush: Disc | null;
}

export interface Reply {
    /** Null if they are as in the last reply. */
    particles: Particles | null;
    step: number;
    /** The seconds since that step. */
    stepAge: number;
    stepsPerSecond: number;
    /** Why the world has stopped. */
    problem: string | null;
    /** That of a journey that is under way, or 0. */
    destination: number;
    /** It has just ended, and the world has paused. */
    hasArrived: boolean;
    moment: Moment;
}
