// Walls, floor and vaults. Lights are carried into the surface's own frame at the vertices.
// "centroid" keeps antialiasing from reading past a triangle's edge, which sparkles in the dark.
#define HANDED_ON
#include "light.glsl"
#if GLOWS
uniform vec3 glows[2 * GLOWS];
centroid pass vec3 to_glow[GLOWS];
#endif
centroid pass vec3 to_hand;
centroid pass vec3 ray;
centroid pass vec3 place;
centroid pass vec3 tint;
centroid pass vec2 damp;  // Growth, water.
#if AIRS  // An aura, haze and glowing growth, which the plain cellar need not pay for.
centroid pass vec4 aura;  // The way to it, and 1, both times its strength here.
#endif

#ifdef VERTEX
uniform mat4 placement;
uniform vec4 copies[AT_ONCE];  // For each copy: how far east and south it is moved, its column and row.
uniform vec3 aura_at;
uniform vec4 aura_corners;  // Its strength at the cell's corners, clockwise from the north-west.
uniform vec2 dampness;      // More growth, more water.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec3 texel;
layout(location = 4) in vec3 color;
layout(location = 5) in float panel;

float chance(vec2 at, float salt) {
    uint mixed = uint(at.x) * 747796405u + uint(at.y) * 2891336453u + uint(salt) * 277803737u;
    mixed = (mixed ^ mixed >> 15) * 2246822519u;
    return float((mixed ^ mixed >> 13) & 1023u) / 1023.0;
}

// Changes slowly from place to place, so that there are mossy, wet, pale and rusty quarters.
float region(vec2 at, float salt) {
    return 0.5 + 0.25 * (sin(at.x * 0.9 + salt + 1.7 * sin(at.y * 0.53 + salt))
                       + sin(at.y * 1.1 + salt * 2.0 + 1.7 * sin(at.x * 0.61 - salt)));
}

void main() {
    vec2 cell = copies[gl_InstanceID].zw;
    vec4 world = placement * vec4(position, 1.0);
    world.xz += copies[gl_InstanceID].xy;
    vec3 n = mat3(placement) * normal, t = mat3(placement) * tangent;
    vec2 at = cell + (mat3(placement) * position).xz;
    bool on_floor = panel == -1.0;

    place = texel;
    if (on_floor) place.xy += mod(vec2(cell.x, -cell.y), 2.0) * 0.5;
    if (panel > 0.0) place.xy += vec2(chance(cell, panel), chance(cell, panel + 16.0));
    if (panel == -2.0) {
        // An archway is half in each of two cells. Both must lay it the same way round.
        float way = round(t.x + t.z);
        vec2 both = 2.0 * cell - round(t.xz) + 2.0;
        t *= way;
        place.xy = texel.xy * way + vec2(chance(both, 1.0), chance(both, 2.0));
        place.x += way * 0.25;
    }

    mat3 frame = mat3(t, cross(n, t), n);
    to_hand = (hand - world.xyz) * frame;
#if GLOWS
    for (int i = 0; i < GLOWS; i++) to_glow[i] = (glows[2 * i] - world.xyz) * frame;
#endif
#if AIRS
    vec2 across = clamp(at - cell + 0.5, 0.0, 1.0);
    vec2 edges = mix(aura_corners.xw, aura_corners.yz, across.x);
    vec3 to_aura = aura_at - world.xyz;
    float close = 0.55 + 0.5 / (0.3 + dot(to_aura, to_aura) * 2.0);
    aura = vec4(normalize(to_aura) * frame, 1.0) * (mix(edges.x, edges.y, across.y) * close);
#endif
    ray = in_beam_space(world.xyz);

    tint = color * mix(vec3(0.78, 0.9, 1.02), vec3(1.12, 0.95, 0.78), region(at * 0.7, 1.0));
    float low = 1.0 - min(position.y * 2.2, 1.0), wet = region(at, 4.0);
    // On the floor, moss keeps to the shaded edges and water lies in the middle.
    float moss = on_floor ? 0.3 - color.g * 0.55 : low * 0.13 + position.y * 0.03;
    damp = vec2(moss + region(at, 2.5) * 0.3 - 0.245, on_floor ? wet * 0.42 - 0.23 : wet * 0.3 - 0.18);
    damp += dampness;
    handed = lighting;
    gl_Position = camera * world;
}
#else
uniform sampler2DArray textures;
uniform vec3 growth;       // The colour of moss, or of whatever else fills the hollows,
uniform vec3 growth_glow;  // and the light that it gives.
uniform vec3 haze;
uniform vec3 aura_color;
out vec4 pixel;

void main() {
    vec4 texel = texture(textures, place);
    float moss = clamp((texel.a + damp.x - 0.5) * 9.0, 0.0, 1.0);
    float water = clamp((texel.a + damp.y - 0.42) * 9.0, 0.0, 1.0) * (1.0 - moss);
    vec2 slope = (texel.rg - 0.5) * (2.6 - water * 1.3);
    vec3 n = vec3(slope, 1.0) * inversesqrt(dot(slope, slope) + 1.0);
    vec3 albedo = tint * mix(vec3(texel.b * texel.b * (1.0 - water * 0.45)),
                             growth * (texel.b * texel.b + 0.16), moss);

    float squared = dot(to_hand, to_hand);
    float facing = max(dot(n, to_hand) * inversesqrt(squared), 0.0);
    // The hand is so near the eye that a surface glints when it faces the hand.
    float glint = facing * facing;
    glint *= glint; glint *= glint; glint *= glint; glint *= glint;
    float beam = beam_at(ray, squared);
    vec3 light = beam_color * (beam * (facing * 1.25 + 0.1));
    light += gloom * ((0.5 + facing * 0.7) / (1.0 + squared * squared * 0.6));
#if GLOWS
    for (int i = 0; i < GLOWS; i++) {
        float far = dot(to_glow[i], to_glow[i]);
        float lit = max(dot(n, to_glow[i]) * inversesqrt(far), 0.0) + 0.1;
        light += glows[2 * i + 1] * (lit * glow_at(far) * max(1.0 - squared * 0.012, 0.0));
    }
#endif
    light = albedo * light + beam_color * (beam * glint * water * 0.13);
#if AIRS
    // The aura keeps its own colour on any stone, so that it is never mistaken.
    light += aura_color * (max(dot(n, aura.xyz), 0.0) * texel.b * texel.b * 0.4 + aura.w * 0.006);
    float near = 1.0 / (1.0 + squared * 0.14), heat = clamp((texel.a + damp.x - 0.44) * 4.0, 0.0, 1.0);
    heat *= heat;
    light += haze * (1.0 - near) + growth_glow * vec3(1.0, heat, heat * heat) * (heat * heat * near * near);
#endif
    pixel = vec4(developed(light), 1.0);
}
#endif
