// All that is solid but not stonework: coins, beans, furniture and Things.
#define HANDED_ON
#include "light.glsl"
#include "open_air.glsl"
centroid pass vec3 world;
centroid pass vec3 to_hand;
centroid pass vec3 ray;
centroid pass vec3 outward;
centroid pass vec3 paint;
centroid pass vec2 finish;  // Gloss (1 is metal), glow.
centroid pass vec3 glowing;
centroid pass vec4 grain;   // A place in the textures, and how strongly it shows.

#ifdef VERTEX
uniform mat4 placement;
uniform vec4 hue;  // The colour and glow of the parts whose own colour is negative.
uniform vec3 glows[2 * GLOWS];
uniform vec3 aura_light;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec2 gloss_and_glow;

void main() {
    world = (placement * vec4(position, 1.0)).xyz;
    outward = normalize(mat3(placement) * normal);
    bool dyed = color.r < 0.0;
    paint = dyed ? -color * hue.rgb : color;
    float gloss = gloss_and_glow.x;
    finish = vec2(max(gloss, 0.0), gloss_and_glow.y + (dyed ? hue.a : 0.0));

    // A negative gloss is wood: -1 with its grain upright, -2 with it lying.
    vec2 flat_place = abs(normal.y) > 0.8 ? position.xz : vec2(position.x + position.z, position.y);
    grain.xyz = gloss < 0.0 ? vec3((gloss < -1.5 ? flat_place.yx : flat_place) * 0.7, 3.0)
                            : vec3(flat_place * 0.9, 4.0);
    grain.w = gloss_and_glow.y > 0.0 ? 0.0 : gloss < 0.3 ? 1.0 : 0.45;

    to_hand = hand - world;
    ray = in_beam_space(world);
    float squared = dot(to_hand, to_hand);
    glowing = gloom * (0.9 + 0.7 * dot(outward, normalize(to_hand))) / (1.0 + squared * squared * 0.6) + aura_light * (0.4 + 0.25 * outward.y);
    glowing += daylight(outward, vec2(1.4), squared);
    for (int i = 0; i < GLOWS; i++) {
        vec3 to_glow = glows[2 * i] - world;
        float far = dot(to_glow, to_glow) + 1e-4;
        float lit = max(dot(outward, to_glow) * inversesqrt(far), 0.0) * 0.75 + 0.15;
        glowing += glows[2 * i + 1] * (glow_at(far) * lit * max(1.0 - squared * 0.012, 0.0));
    }
    handed = lighting;
    gl_Position = camera * vec4(world, 1.0);
}
#else
uniform sampler2DArray textures;
uniform vec3 haze;
out vec4 pixel;

void main() {
    vec3 n = normalize(outward);
    float squared = dot(to_hand, to_hand);
    vec3 l = to_hand * inversesqrt(squared);
    float wear = texture(textures, grain.xyz).b;
    vec3 albedo = paint * mix(1.0, wear * wear * 1.9, grain.w);
    // A little light from any side, so that what flies past the hand is not black.
    float beam = beam_at(ray, squared) + flashlight * 0.3 / (1.0 + squared * 4.0);
    float facing = max(dot(n, l), 0.0);
    float glint = pow(max(dot(n, normalize(l + vec3(0.0, 0.7, 0.0))), 0.0), 36.0) * finish.x;
    vec3 sheen = mix(vec3(1.5), paint * 2.0 + 0.12, step(0.9, finish.x));
    // Metal mirrors the vault in bands, and is dark between them.
    float bands = 0.5 + 0.5 * sin(n.y * 5.0 + facing * 7.0 + world.y * 9.0 + wear * 5.0);
    albedo *= mix(1.0, (finish.y > 0.0 ? 0.9 : 0.25) + 0.9 * bands * bands, step(0.9, finish.x));
    vec3 light = albedo * (beam_color * beam * (facing * facing * 0.55 + 0.06) + glowing * 0.7);
    light += sheen * beam_color * (glint * beam);
    // Dimmer where it turns away, so that a glowing thing keeps its form.
    float glow = finish.y * (0.45 + 0.6 * facing) * max(1.0 - squared * 0.0095, 0.0);
    light += paint * glow / (1.0 + squared * 0.1) + haze * (1.0 - 1.0 / (1.0 + squared * 0.14));
    pixel = vec4(finished(light, squared), 1.0);
}
#endif
