// Random of model/random.hpp, on pairs of words with the low one first.

uvec2 plus(uvec2 a, uvec2 b) {
    uint carry;
    const uint low = uaddCarry(a.x, b.x, carry);
    return uvec2(low, a.y + b.y + carry);
}

uvec2 times(uvec2 a, uvec2 b) {
    uint high;
    uint low;
    umulExtended(a.x, b.x, high, low);
    return uvec2(low, high + a.x * b.y + a.y * b.x);
}

uvec2 folded(uvec2 value, uint shift) {
    return value ^ uvec2(value.x >> shift | value.y << (32u - shift), value.y >> shift);
}

uvec2 mixed(uvec2 value) {
    value = times(folded(value, 30u), uvec2(0x1ce4e5b9u, 0xbf58476du));
    value = times(folded(value, 27u), uvec2(0x133111ebu, 0x94d049bbu));
    return folded(value, 31u);
}

// The first two draws of an id.
uvec4 drawsOf(uvec2 stream, uvec2 id) {
    const uvec2 increment = uvec2(0x7f4a7c15u, 0x9e3779b9u);
    const uvec2 state = plus(mixed(plus(stream, id)), increment);
    return uvec4(mixed(state), mixed(plus(state, increment)));
}

const float kPerDraw = 1.0 / 16777216.0;

// From a draw's high word.
float shareOf(uint word) {
    return float(word >> 8u) * kPerDraw;
}

vec2 directionAt(float turns) {
    const float angle = 6.28318531 * (turns - 0.5); // Drivers are accurate only within half a turn of 0.
    return -vec2(cos(angle), sin(angle));
}

// The length of a vector of two normal numbers.
float normalLength(float share) {
    return sqrt(2.0 * abs(log(share)));
}
