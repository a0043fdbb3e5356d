"""Draws meshes with OpenGL, without a screen."""

from dataclasses import dataclass

import cv2
import moderngl
import numpy as np

from sample_videos.render.body.shape import BONES
from sample_videos.render.drawing.mesh import Mesh
from sample_videos.render.geometry import Array
from sample_videos.render.scene import Camera, Light

# Light is worked out per vertex: a figure's triangles are about as small as its pixels, and the
# software renderer is much quicker so.
_VERTEX_SHADER = f"""
#version 330
uniform mat4 bones[{len(BONES)}];
uniform mat4 camera;
uniform vec3 eye, lamp, tint;
in vec3 position, normal, colour;
in vec4 carriers, weights;
out vec3 shade;

void main() {{
    mat4 skin = weights.x * bones[int(carriers.x)] + weights.y * bones[int(carriers.y)]
              + weights.z * bones[int(carriers.z)] + weights.w * bones[int(carriers.w)];
    vec4 point = skin * vec4(position, 1);
    vec3 facing = normalize(mat3(skin) * normal);
    float key = max(0.0, (dot(facing, lamp) + 0.15) / 1.15);
    float sky = 0.5 + 0.5 * facing.y;
    float fill = max(0.0, dot(facing, normalize(eye - point.xyz)));
    shade = pow(colour * tint * (0.1 + 0.62 * key + 0.2 * sky + 0.24 * fill), vec3(1 / 2.2));
    gl_Position = camera * point;
}}
"""
_FRAGMENT_SHADER = """
#version 330
in vec3 shade;
out vec4 pixel;

void main() { pixel = vec4(shade, 1); }
"""
_AT_REST = np.tile(np.eye(4), (len(BONES), 1, 1))


@dataclass(frozen=True)
class Patch:
    """A rectangle of the image."""

    left: int
    top: int
    width: int
    height: int

    def of(self, image: Array) -> Array:
        return image[self.top : self.top + self.height, self.left : self.left + self.width]


class Rasteriser:
    def __init__(self, size: tuple[int, int], light: Light) -> None:
        self.size = size
        self._gl = moderngl.create_context(standalone=True, backend="egl")
        self._gl.enable(moderngl.DEPTH_TEST)
        self._program = self._gl.program(_VERTEX_SHADER, _FRAGMENT_SHADER)
        self._set("lamp", light.direction)
        self._set("tint", light.colour)
        # Drawing at twice the size and halving it smooths the edges.
        self._canvas = self._gl.simple_framebuffer((2 * size[0], 2 * size[1]))
        self._canvas.use()

    def close(self) -> None:
        self._gl.release()

    def _set(self, name: str, value: Array) -> None:
        uniform = self._program[name]
        assert isinstance(uniform, moderngl.Uniform)
        uniform.write(value.astype("f4").tobytes())

    def load(self, mesh: Mesh) -> moderngl.VertexArray:
        carriers = np.argsort(-mesh.weights, axis=1)[:, :4]
        weights = np.take_along_axis(mesh.weights, carriers, axis=1)
        weights /= weights.sum(axis=1, keepdims=True)
        table = np.hstack([mesh.vertices, mesh.normals(), mesh.colours, carriers, weights])
        columns = ("position", "normal", "colour", "carriers", "weights")
        return self._gl.vertex_array(
            self._program,
            [(self._gl.buffer(table.astype("f4").tobytes()), "3f 3f 3f 4f 4f", *columns)],
            index_buffer=self._gl.buffer(mesh.triangles.astype("i4").tobytes()),
        )

    def draw(
        self,
        image: Array,
        camera: Camera,
        models: list[tuple[moderngl.VertexArray, Array | None]],
        patch: Patch | None = None,
    ) -> None:
        """Draw models, each with its bones' matrices, over a patch of the image."""
        patch = patch or Patch(0, 0, *self.size)
        viewport = (2 * patch.left, 2 * patch.top, 2 * patch.width, 2 * patch.height)
        self._canvas.scissor = viewport
        self._canvas.clear(viewport=viewport)
        self._set("camera", camera.matrix(self.size).T)
        self._set("eye", camera.eye)
        for model, bones in models:
            self._set("bones", (_AT_REST if bones is None else bones).transpose(0, 2, 1))
            model.render()
        large = np.frombuffer(self._canvas.read(viewport, components=4), np.uint8)
        layer = cv2.resize(
            large.reshape(2 * patch.height, 2 * patch.width, 4),
            (patch.width, patch.height),
            interpolation=cv2.INTER_AREA,
        )
        clear = cv2.cvtColor(255 - layer[..., 3], cv2.COLOR_GRAY2RGB)
        behind = cv2.multiply(patch.of(image), clear, scale=1 / 255)
        patch.of(image)[:] = cv2.add(behind, cv2.cvtColor(layer, cv2.COLOR_RGBA2RGB))
