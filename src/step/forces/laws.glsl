// The force laws, as force / distance. This file is both GLSL, for the graphics card, and C++ on SIMD vectors, for
// laws-inl.hpp. `squared` is the square of the distance, and `inverse` is 1 over the softened distance.

FORMULA Floats latticeBalance(Floats inverse, Floats pull, Floats push) {
    return negMulAdd(push, inverse, pull);
}

FORMULA Floats uncutLatticePull(Floats inverse, Floats pull, Floats push) {
    return (inverse * inverse) * latticeBalance(inverse, pull, push);
}

FORMULA Floats latticeFade(Floats squared, Floats inverseRangeSquared) {
    const Floats root = greater(negMulAdd(squared, inverseRangeSquared, splat(1.0F)), splat(0.0F));
    return root * root;
}

FORMULA Floats pastCore(Floats inverse, Floats core) {
    return negMulAdd(core, inverse, splat(1.0F));
}

FORMULA Floats toRange(Floats inverse, Floats range) {
    return mulSub(range, inverse, splat(1.0F));
}

FORMULA Floats tentPull(Floats inverse, Floats core, Floats range, Floats coreSlope, Floats tentSlope) {
    const Floats past = pastCore(inverse, core);
    return lesser(past, greater(toRange(inverse, range), splat(0.0F))) * ifNegative(past, coreSlope, tentSlope);
}

FORMULA Floats flatPull(Floats squared, Floats inverse, Floats force, Floats rangeSquared) {
    return onlyIfLess(squared, rangeSquared, force * inverse);
}

// `root` times `rest` is 1 over the cube. Kept apart, they do not overflow where the force does not.
FORMULA Floats gravityPull(Floats root, Floats rest, Floats weight, Floats otherMass) {
    IN_ORDER Floats pull = (weight * root) * (otherMass * rest);
    return pull;
}

// What would pull within a creature pushes between two. `rebuff` is minus the rivalry.
FORMULA Floats strangersPull(Floats own, Floats rebuff) {
    return lesser(own, own * rebuff);
}
