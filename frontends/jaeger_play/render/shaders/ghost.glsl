// A Ghoulie: bright at the rim, clear in the middle, rippling towards the tail.
#include "light.glsl"
uniform vec4 mood;  // Face, sated, dissolved, a phase of its own.
uniform vec3 hue;
uniform mat4 placement;
centroid pass vec3 to_eye;
centroid pass vec3 outward;
centroid pass vec3 own;
centroid pass vec3 skin;  // Body (0 on the whiskers' card), solidity, how much it faces forward.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec2 ripple_and_solidity;
invariant gl_Position;

void main() {
    own = position;
    vec3 bent = position;
    float belly = exp(-(position.y + 0.2) * (position.y + 0.2) * 160.0);
    bent.xz *= 1.0 + mood.y * belly * 0.45;
    float wave = now * 3.0 + mood.w + position.y * 14.0;
    bent.xz += vec2(sin(wave), cos(wave * 0.7)) * 0.022 * ripple_and_solidity.x;
    vec4 world = placement * vec4(bent, 1.0);
    to_eye = eye - world.xyz;
    outward = mat3(placement) * normal;
    skin = vec3(color.r, ripple_and_solidity.y, position.z < 0.0 ? -normal.z : 0.0);
    gl_Position = camera * world;
}
#elif DEPTH_ONLY
void main() {}
#else
uniform sampler2DArray faces;
out vec4 pixel;

void main() {
    float far = length(to_eye);
    vec3 n = normalize(outward);
    float rim = 1.0 - max(dot(n, to_eye) / far, 0.0);
    float mist = sin(own.x * 55.0 + 2.0 * sin(own.y * 38.0 - now * 2.0)) * sin(own.y * 47.0 - now * 2.6);
    float body = 0.36 + 0.13 * n.y + 0.035 * mist + smoothstep(0.1, 0.8, rim) * 0.42;
    vec4 ghost = vec4(mix(hue, vec3(1.0), 0.18 + rim * 0.4) * body, 0.36 + rim * 0.25) * skin.x;

    vec4 face = texture(faces, vec3(own.xy / mix(0.6, 0.3, skin.x) + 0.5, mood.x));
    ghost = mix(ghost, vec4(face.rgb, 0.95), face.a * smoothstep(0.0, 0.25, skin.z));

    // It comes apart from the tail up; and it thins as it nears the eye or the dark.
    float whole = smoothstep(0.0, 0.3, 1.05 + own.y * 1.3 + mist * 0.12 + 0.55 - mood.z * 2.0);
    float seen = smoothstep(0.14, 0.42, far) * (1.0 - smoothstep(2.5, 7.0, far));
    ghost *= skin.y * whole * seen;
    pixel = vec4(ghost.rgb * min(sqrt(exposure), 1.1), ghost.a);
}
#endif
