// The formulas of the look. This file is both GLSL and, with GLM, C++: the shaders and media/painter.cpp include it.
// Light is the square of an sRGB value, which is close to linear and cheap to undo. Its w counts the discs in it.

const float kEdge = 0.75F; // Half the width of a disc's soft edge, in pixels.
const float kInk = 0.8F;   // On paper, colours are darkened by this much to stand out.

// A disc smaller than a pixel would shimmer, so it is drawn larger and dimmer, with the same light in all.
float drawnRadius(float radius) {
    return max(radius, kEdge);
}

float dimming(float radius) {
    return radius * radius / (drawnRadius(radius) * drawnRadius(radius) + 0.2F * kEdge * kEdge);
}

// `local` is along a capsule and across it, from the centre of its first end.
float coverage(vec2 local, vec2 radiusAndLength) {
    float fromAxis = length(vec2(local.x - clamp(local.x, 0.0F, radiusAndLength.y), local.y));
    return 1.0F - smoothstep(radiusAndLength.x - kEdge, radiusAndLength.x + kEdge, fromAxis);
}

vec4 lightOf(vec3 color) {
    return vec4(color * color, 1.0F); // NOLINT(*-braced-init-list): GLSL has none.
}

// What an exposure does to the colour of a lone disc, for those that are drawn straight on the picture.
float brightening(float exposure) {
    return sqrt(1.3F * exposure / (exposure + 0.3F));
}

// The colour that a particle in space lays over a pixel, times how much it hides, and that share. It is a ball, lit from
// the top left, that fades into the background by `tint`'s w. One of about a pixel is left to its light.
vec4 ballOver(vec2 local, float radius, vec4 tint, vec3 background, float exposure) {
    vec2 across = local / radius;
    vec3 normal = vec3(across, sqrt(max(1.0F - dot(across, across), 0.0F)));
    float lit = max(dot(normal, vec3(-0.4F, 0.5F, 0.768F)), 0.0F);
    float gleam = smoothstep(0.93F, 1.0F, lit);
    vec3 color = vec3(tint) * (0.3F + 0.75F * lit) + 0.3F * gleam * gleam;
    return vec4(mix(background, min(color * brightening(exposure), 1.0F), tint.w), 1.0F) * (coverage(local, vec2(radius, 0.0F)) * smoothstep(1.0F, 2.0F, radius));
}

// How much of a skin there is at a pixel: a rim, a sheen inside that, and a faint filling. `depths` are the pixels to its
// outer edge, the same less its teeth, and less than 0 where it is torn.
float skinCover(vec3 depths, float rim) {
    float isWhole = smoothstep(0.0F, 0.15F, depths.z);
    float onRim = 1.0F - smoothstep(rim - kEdge, rim + kEdge, depths.y);
    float sheen = 1.0F / (1.0F + max(depths.y, 0.0F) / (4.0F * rim));
    return smoothstep(-kEdge, kEdge, depths.x) * (isWhole * (0.42F * onRim + 0.05F * sheen * sheen) + 0.004F);
}

vec4 haloOf(vec4 glow) {
    // Mixed colours make a grey halo, so most of the grey is taken out, and the faintest light with it.
    vec4 halo = vec4(vec3(glow) - 0.65F * min(min(glow.x, glow.y), glow.z), glow.w);
    halo *= halo.w / (halo.w + 0.006F);
    return halo / (1.0F + 1.6F * halo.w); // A dense core's halo levels off, or it would drown the core's detail.
}

// All three channels are compressed by one factor, so that a dense core keeps its hue and only pales a little.
vec3 shining(vec4 light, vec3 background) {
    float peak = max(max(light.x, light.y), max(light.z, 1e-6F));
    vec3 hue = mix(vec3(light) / peak, vec3(1.0F), 0.4F * peak / (peak + 14.0F));
    return sqrt(background * background + hue * (peak / (peak + 0.3F)));
}

vec3 printed(vec4 light, vec3 background) {
    return mix(background, kInk * sqrt(vec3(light) / max(light.w, 1e-6F)), light.w / (light.w + 0.25F));
}

// Where a pixel reads a LandPicture of so many cells, less its border. It is below 0 beside the land.
vec2 landTexelAt(vec2 place, vec2 cells, bool wraps) {
    vec2 inside = wraps ? place - cells * floor(place / cells) : place;
    return max(inside.x - cells.x, inside.y - cells.y) > 0.01F ? vec2(-1.0F) : inside;
}

// The colour that land lays over a pixel, times how much it hides, and that share.
vec4 landOver(vec4 texel, float pixelsPerCell, vec3 background, bool isPaper) {
    vec3 glow = isPaper ? vec3(0.95F, 0.72F, 0.25F) : vec3(1.0F, 0.78F, 0.4F);
    vec4 water = vec4(glow, 1.0F) * (0.24F * texel.z) + vec4(0.2F, 0.55F, 0.85F, 1.0F) * (0.075F * texel.w);

    float cellsDeep = 8.0F * texel.x - 4.0F;
    float depth = cellsDeep * max(pixelsPerCell, 0.4F);
    float rim = max(1.0F, 0.22F * pixelsPerCell);
    float onRim = 1.0F - smoothstep(rim - kEdge, rim + kEdge, depth);
    vec3 stone = isPaper ? background * (vec3(0.6F, 0.59F, 0.58F) + 0.34F * texel.y - 0.3F * onRim)
                         : 0.55F * background + vec3(0.88F, 0.94F, 1.05F) * (0.02F + texel.y * (0.25F + 0.3F * onRim) + 0.11F * onRim);
    float shore = texel.x * texel.x * (isPaper ? 0.3F : 0.22F);
    return mix(water + vec4(0.42F, 0.47F, 0.55F, 1.0F) * shore, vec4(stone, 1.0F), smoothstep(-kEdge, kEdge, depth));
}

// Added in steps of the screen's colours, it hides the bands in a faint glow.
float ditherAt(vec2 pixel) {
    return 0.9F * (fract(dot(pixel, vec2(0.7548777F, 0.5698403F))) - 0.5F);
}
