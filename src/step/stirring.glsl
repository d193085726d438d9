// A brush's current. This file is both GLSL, for the graphics card, and C++, for stirring.cpp. `outward` is the way
// from its centre, in radii.

// The share of the way to the current's velocity that a particle goes in one step.
Real gripAt(Vec2 outward) {
    return 0.25 * (1.0 - outward.x * outward.x - outward.y * outward.y);
}

// As a share of its speed. `kind` is a Current.
Vec2 currentAt(int kind, Vec2 outward) {
    if (kind == 1) {
        return outward * -1.0;
    }
    const Vec2 around = {-outward.y, outward.x};
    return kind == 2 ? outward * (1.0 / max(length(outward), 0.05)) : around * 1.5;
}
