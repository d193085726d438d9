// One instance is a disc, or a capsule if it has a streak.

layout(location = 0) in vec3 centreAndRadius; // In the picture's pixels, from its bottom left corner.
layout(location = 1) in vec2 streak;          // The way back to where the particle was last drawn.
layout(location = 2) in vec4 color;           // sRGB, and how much the particle shines.

void main() {
    placeCorner(centreAndRadius, streak, color);
}
