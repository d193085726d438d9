// What each vertex shader of dots ends with. Lengths are in the picture's pixels, from its bottom left corner.

uniform vec2 pictureSize;
uniform float targetScale;  // The target's pixels for each of the picture's.
uniform float streakShare;  // 1 draws capsules, and 0 discs.
uniform float trailWidth;   // Of capsules.

out vec2 local;             // Along the streak and across it, from the disc's centre.
flat out vec2 radiusAndLength;
flat out vec4 tint;

// Makes this vertex a corner of a disc, or of a capsule if it has a streak. `color` is sRGB, and how much it shines.
void placeCorner(vec3 centreAndRadius, vec2 streak, vec4 color) {
    float radius = centreAndRadius.z * targetScale * mix(1.0, trailWidth, streakShare);
    float drawn = drawnRadius(radius);

    vec2 tail = streak * streakShare * targetScale;
    float tailLength = length(tail);
    vec2 along = tailLength > 0.01 ? tail / tailLength : vec2(1.0, 0.0);
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    local = (2.0 * corner - 1.0) * (drawn + kEdge) + vec2(corner.x * tailLength, 0.0);

    vec2 offset = local.x * along + local.y * vec2(-along.y, along.x);
    gl_Position = vec4(2.0 * (centreAndRadius.xy + offset / targetScale) / pictureSize - 1.0, 0.0, 1.0);
    radiusAndLength = vec2(drawn, tailLength);
    tint = vec4(color.rgb, color.a * dimming(radius));
}
