// A rounded box, or a picture, in the window's pixels.
uniform vec2 window;
uniform vec4 box;  // Left, top, width, height.
pass vec2 across;

#ifdef VERTEX
layout(location = 0) in vec2 corner;

void main() {
    across = corner;
    vec2 at = (box.xy + corner * box.zw) / window;
    gl_Position = vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0);
}
#else
uniform vec4 paint;
out vec4 pixel;
#if PICTURE
uniform sampler2DArray picture;

void main() {
    pixel = texture(picture, vec3(across, 0.0)) * paint;
}
#else
uniform float radius;
uniform float softness;

void main() {
    vec2 out_by = abs(across - 0.5) * box.zw - box.zw * 0.5 + radius;
    float inside = radius - length(max(out_by, 0.0)) - min(max(out_by.x, out_by.y), 0.0);
    pixel = vec4(paint.rgb, paint.a * smoothstep(0.0, softness, inside + 0.5));
}
#endif
#endif
