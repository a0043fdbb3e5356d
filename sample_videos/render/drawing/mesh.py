"""Coloured triangle meshes, and the few operations that dress a figure and furnish a room."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from sample_videos.render.body.shape import BONES
from sample_videos.render.geometry import Array


def rgb(colour: str) -> Array:
    """From "#rrggbb" to linear light."""
    return np.asarray((np.array(list(bytes.fromhex(colour[1:]))) / 255) ** 2.2)


def triangulate(quads: Array) -> Array:
    return np.concatenate([quads[:, [0, 1, 2]], quads[:, [0, 2, 3]]])


@dataclass(frozen=True)
class Mesh:
    vertices: Array
    triangles: Array
    colours: Array
    weights: Array  # vertices by BONES

    def normals(self) -> Array:
        a, b, c = self.vertices[self.triangles].transpose(1, 0, 2)
        normals = np.zeros_like(self.vertices)
        np.add.at(normals, self.triangles, np.cross(b - a, c - a)[:, None])
        return np.asarray(normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12))

    def painted(self, colour: Array, share: ArrayLike = 1.0) -> "Mesh":
        share = np.clip(share, 0, 1).reshape(-1, 1)
        return replace(self, colours=self.colours * (1 - share) + colour * share)

    def inflated(self, depth: ArrayLike) -> "Mesh":
        return replace(self, vertices=self.vertices + self.normals() * np.reshape(depth, (-1, 1)))

    def smoothed(self, rounds: int, share: Array) -> "Mesh":
        """Move each vertex that share of the way to its neighbours' middle, again and again."""
        vertices = self.vertices.copy()
        corners = self.triangles.ravel()
        count = np.bincount(corners, minlength=len(vertices)).clip(1)[:, None]
        for _ in range(rounds):
            middles = np.repeat(vertices[self.triangles].mean(axis=1), 3, axis=0)
            sums = np.stack([np.bincount(corners, axis, len(vertices)) for axis in middles.T], 1)
            vertices += share[:, None] * (sums / count - vertices)
        return replace(self, vertices=vertices)

    def cut(self, inside: Array) -> "Mesh":
        """Keep where `inside` is positive. Vertices just outside move in to make a clean hem."""
        kept = self.triangles[(inside[self.triangles] > 0).any(axis=1)]
        edges = np.concatenate([kept[:, [a, b]] for a in range(3) for b in range(3) if a != b])
        outer, inner = edges[(inside[edges[:, 0]] <= 0) & (inside[edges[:, 1]] > 0)].T
        share = (inside[outer] / (inside[outer] - inside[inner]))[:, None]
        moves = np.zeros_like(self.vertices)
        np.add.at(moves, outer, share * (self.vertices[inner] - self.vertices[outer]))
        vertices = self.vertices + moves / np.bincount(outer, None, len(moves)).clip(1)[:, None]
        used, triangles = np.unique(kept, return_inverse=True)
        return Mesh(
            vertices[used], triangles.reshape(-1, 3), self.colours[used], self.weights[used]
        )


def join(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes[:-1])])
    return Mesh(
        np.concatenate([mesh.vertices for mesh in meshes]),
        np.concatenate([m.triangles + start for m, start in zip(meshes, starts, strict=True)]),
        np.concatenate([mesh.colours for mesh in meshes]),
        np.concatenate([mesh.weights for mesh in meshes]),
    )


def rigid(vertices: Array, triangles: Array, colour: Array, bone: str) -> Mesh:
    weights = np.zeros((len(vertices), len(BONES)))
    weights[:, BONES.index(bone)] = 1
    return Mesh(vertices, triangles, np.tile(colour, (len(vertices), 1)), weights)


def blob(
    middle: ArrayLike, radii: ArrayLike, colour: Array, bone: str = "root", roundness: float = 1.0
) -> Mesh:
    """An ellipsoid, which tends to a cushion and then a box as `roundness` falls."""
    rings, spokes = 13, 20
    rise, bearing = np.meshgrid(
        np.linspace(-1.57, 1.57, rings), np.arange(spokes) * 2 * np.pi / spokes, indexing="ij"
    )
    ball = np.stack(
        [np.cos(rise) * np.sin(bearing), np.sin(rise), np.cos(rise) * np.cos(bearing)], axis=-1
    ).reshape(-1, 3)
    shape = np.sign(ball) * np.abs(ball) ** roundness
    index = np.arange(rings * spokes).reshape(rings, spokes)
    beside = np.roll(index, -1, axis=1)
    quads = np.stack([index[:-1], beside[:-1], beside[1:], index[1:]], axis=-1).reshape(-1, 4)
    return rigid(shape * np.asarray(radii) + np.asarray(middle), triangulate(quads), colour, bone)


def box(low: ArrayLike, high: ArrayLike, colour: Array) -> Mesh:
    faces = ["0132", "4675", "0451", "2376", "0264", "1573"]
    far = np.array([[int(c) & 4, int(c) & 2, int(c) & 1] for face in faces for c in face]) > 0
    return rigid(np.where(far, high, low), triangulate(np.arange(24).reshape(6, 4)), colour, "root")
