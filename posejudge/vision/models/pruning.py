"""Cuts the layers that feed no wanted output from a model's file.

It changes two lists in place, since LiteRT's wheel for Intel Macs has no reader for the whole file.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence

from flatbuffers.table import Table

# Where a table keeps each field: 4, and then 2 more for each field before it in TFLite's schema.
_MODEL_SUBGRAPHS, _GRAPH_OUTPUTS, _GRAPH_LAYERS, _LAYER_INPUTS, _LAYER_OUTPUTS = 8, 8, 10, 6, 8


def pruned(content: bytes, outputs: Sequence[int]) -> bytes:
    """`outputs` are the positions of those to keep."""
    data = bytearray(content)
    model = Table(data, struct.unpack_from("<I", data)[0])
    graph = _tables(model, _MODEL_SUBGRAPHS)[0]
    kept = [_numbers(graph, _GRAPH_OUTPUTS)[position] for position in outputs]
    needed, layers = {*kept}, []
    for layer in reversed(_tables(graph, _GRAPH_LAYERS)):
        if needed.intersection(_numbers(layer, _LAYER_OUTPUTS)):
            layers.append(layer)
            needed.update(_numbers(layer, _LAYER_INPUTS))
    # A list of tables holds the distance from each of its entries to the table.
    start = _start(graph, _GRAPH_LAYERS)
    distances = [one.Pos - start - 4 * place for place, one in enumerate(reversed(layers))]
    for field, numbers in (_GRAPH_OUTPUTS, kept), (_GRAPH_LAYERS, distances):
        struct.pack_into(
            f"<{len(numbers) + 1}i", data, _start(graph, field) - 4, len(numbers), *numbers
        )
    return bytes(data)


def _start(table: Table, field: int) -> int:
    return int(table.Vector(table.Offset(field)))


def _numbers(table: Table, field: int) -> tuple[int, ...]:
    length = table.VectorLen(table.Offset(field))
    return struct.unpack_from(f"<{length}i", table.Bytes, _start(table, field))


def _tables(table: Table, field: int) -> list[Table]:
    start, distances = _start(table, field), _numbers(table, field)
    return [Table(table.Bytes, start + 4 * place + one) for place, one in enumerate(distances)]
