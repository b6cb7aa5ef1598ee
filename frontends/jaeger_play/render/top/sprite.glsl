// Pictures at places in the window. Each was painted at its size there, so none needs filtering.
pass vec2 across;
flat pass vec4 paint;  // Alpha, and how far it has flashed red.
uniform sampler2DArray picture;  // Its colours are multiplied by its alpha.

#ifdef VERTEX
uniform vec4 copies[2 * AT_ONCE];  // For each: left, top, width and height, then its paint.
uniform vec2 window;
layout(location = 0) in vec2 corner;

void main() {
    vec4 box = copies[2 * gl_InstanceID];
    paint = copies[2 * gl_InstanceID + 1];
    across = corner * vec2(textureSize(picture, 0).xy) * 0.9999;
    vec2 share = (box.xy + corner * box.zw) / window;
    gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}
#else
uniform float exposure;
out vec4 pixel;

void main() {
    vec4 texel = texelFetch(picture, ivec3(across, 0), 0);
    vec3 color = mix(texel.rgb, vec3(1.0, 0.25, 0.2) * texel.a, paint.y * 0.85);
    pixel = vec4(color * exposure, texel.a) * paint.x;
}
#endif
