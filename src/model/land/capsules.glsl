// Where a way meets a piece of a wall. This file is both GLSL, for the graphics card, and C++, for rocks.cpp.

// The share of a way at which it enters a disc about the origin, from outside. kNever if it does not.
Real entryIntoDisc(Vec2 from, Vec2 way, Real radius) {
    const Real closing = -dot(from, way);
    const Real aside = cross(from, way);
    const Real discriminant = dot(way, way) * radius * radius - aside * aside;
    return closing > 0.0 && discriminant >= 0.0
               ? max(0.0, dot(from, from) - radius * radius) / (closing + sqrt(discriminant))
               : kNever;
}

// The same for a capsule. From its very surface, that is 0 for a way that leads inward.
Real entryInto(Capsule capsule, Vec2 from, Vec2 way) {
    const Vec2 offset = offsetFrom(capsule, from);
    const Real closing = -dot(offset, way);
    const Real excess = dot(offset, offset) - capsule.radius * capsule.radius;
    if (closing <= 0.0 || excess > 2.0 * closing) { // It is convex, so the distance falls no faster than it does now.
        return kNever;
    }
    if (excess <= 0.0) {
        return 0.0;
    }
    const Vec2 fromStart = from - capsule.start;
    const Real aside = cross(capsule.way, fromStart);
    const Real approach = cross(capsule.way, way) * (aside > 0.0 ? -1.0 : 1.0);
    if (approach > 0.0) {
        const Real share = max(abs(aside) - capsule.radius * length(capsule.way), 0.0) / approach;
        const Real along = dot(fromStart + way * share, capsule.way) * capsule.perSquare;
        if (along >= 0.0 && along <= 1.0) {
            return share;
        }
    }
    return min(entryIntoDisc(fromStart, way, capsule.radius),
                    entryIntoDisc(fromStart - capsule.way, way, capsule.radius));
}

// Turns a vector that leads into a surface away from it.
Vec2 reflected(Vec2 vector, Vec2 normal) {
    return vector - normal * (2.0 * min(0.0, dot(vector, normal)));
}
