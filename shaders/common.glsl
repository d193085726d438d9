// Put in front of every shader. Light is the square of an sRGB value, which is close to linear and cheap to undo.

const float EDGE = 0.75; // Half the width of a disc's soft edge, in pixels.
const float INK = 0.80;  // On paper, colours are darkened by this much to stand out.

float coverage(vec2 local, vec2 radiusAndLength) {
    float fromAxis = length(vec2(local.x - clamp(local.x, 0.0, radiusAndLength.y), local.y));
    return 1.0 - smoothstep(radiusAndLength.x - EDGE, radiusAndLength.x + EDGE, fromAxis);
}
