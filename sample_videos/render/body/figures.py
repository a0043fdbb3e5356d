"""The figures: adults, named by their looks."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Figure:
    name: str
    sex: Literal["female", "male"]
    features: Literal["african", "asian", "caucasian"]  # MakeHuman's three base shapes
    height: float
    age: float  # 0 is 25 years old, and 1 is 90
    build: float  # -1 is thin, and 1 is heavy
    skin: str
    hair: str
    hairstyle: Literal["short", "curls", "bun", "ponytail"]
    shirt: str
    sleeves: Literal["short", "long"]
    trousers: str
    shoes: str


# fmt: off
FIGURES = {figure.name: figure for figure in (
    Figure("tall-green", "male", "caucasian", 1.86, 0.1, 0.1,
           "#dfa888", "#4a3020", "short", "#2f8f62", "short", "#33466b", "#ece9e2"),
    Figure("bun-yellow", "female", "african", 1.69, 0.05, 0.1,
           "#96603f", "#1d1512", "bun", "#eab52f", "short", "#2c4a6e", "#f1eee8"),
    Figure("ponytail-red", "female", "asian", 1.61, 0.15, -0.1,
           "#e2b48e", "#1a1616", "ponytail", "#c43d3a", "long", "#3b3d45", "#e6e2da"),
    Figure("grey-blue", "male", "caucasian", 1.75, 0.7, 0.8,
           "#dba58b", "#b4b2ae", "short", "#3f72b0", "long", "#77694f", "#3d2a1e"),
    Figure("curls-orange", "male", "african", 1.80, 0.15, 0.0,
           "#7d4e33", "#17120f", "curls", "#e2772e", "short", "#44484e", "#eeeeea"),
    Figure("silver-purple", "female", "caucasian", 1.65, 0.6, 0.7,
           "#e8b9a0", "#c6c3c2", "bun", "#7c4fa0", "long", "#2b3142", "#7b3b34"),
    Figure("slim-white", "male", "asian", 1.71, 0.2, -0.4,
           "#cf9e74", "#161415", "short", "#e9e7e0", "short", "#45573f", "#2a2a2e"),
    Figure("ginger-teal", "female", "caucasian", 1.75, 0.15, 0.2,
           "#efc1a6", "#a2501f", "ponytail", "#1f8a94", "short", "#56607a", "#2c2a2b"),
    # Dressed as tall-green is, so that clothes alone cannot tell the two apart.
    Figure("short-green", "male", "asian", 1.70, 0.2, 0.2,
           "#d8a682", "#2b1f19", "short", "#2f8f62", "short", "#33466b", "#ece9e2"),
)}
# fmt: on
