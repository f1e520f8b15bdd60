"""The settings that one environment and a vector of them share."""

import math
import operator
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces

from ._native import OBSERVED_LIMIT, Envs

RENDER_MODES = ["rgb_array", "human"]
TICK_RATE = 60
LONGEST_SIDE = 2048
REWARDS = {
    "dino": {"tick": 0.01, "point": 0.0, "hurt": -1.0, "win": 0.0},
    "flappy": {"tick": 0.01, "point": 1.0, "hurt": -1.0, "win": 0.0},
    "fish": {"tick": 0.0, "point": 0.01, "hurt": -1.0, "win": 10.0},
}


def whole(name: str, value: Any, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def checked_seed(seed: Any) -> int:
    return whole("a seed", seed, 0, 2**64 - 1)


def one_of(name: str, value: Any, known: list[Any]) -> None:
    if value not in known:
        raise ValueError(f"{name} must be one of {known}, not {value!r}")


@dataclass(frozen=True)
class Settings:
    game: str
    mode: str | None = None
    obs_type: str = "vector"
    size: tuple[int, int] = (84, 84)
    rewards: Mapping[str, float] | None = None
    repeat: int = 1
    render_mode: str | None = None

    def build(self, count: int, most_steps: int | None, autoreset: str, threads: int) -> Envs:
        one_of("game", self.game, list(REWARDS))
        one_of("obs_type", self.obs_type, ["vector", "rgb", "grayscale"])
        one_of("render_mode", self.render_mode, [None, *RENDER_MODES])
        weights = dict(REWARDS[self.game])
        for name, weight in (self.rewards or {}).items():
            one_of("a reward", name, list(weights))
            if not math.isfinite(weight):
                raise ValueError(f"the reward {name!r} must be finite, not {weight}")
            weights[name] = weight
        repeat = whole("repeat", self.repeat, 1, 1000)
        return Envs(
            self.game,
            self.mode,
            count,
            repeat,
            most_steps,
            autoreset,
            list(weights.values()),
            self.pixels(),
            threads,
        )

    def pixels(self) -> tuple[int, int, int] | None:
        """The width, the height and the channels."""
        if self.obs_type == "vector":
            return None
        if np.shape(self.size) != (2,):
            raise ValueError(f"size must be (width, height), not {self.size!r}")
        width, height = (whole("a side of size", side, 1, LONGEST_SIDE) for side in self.size)
        return width, height, 3 if self.obs_type == "rgb" else 1

    def observation_space(self, envs: Envs) -> spaces.Box:
        if pixels := self.pixels():
            width, height, channels = pixels
            return spaces.Box(0, 255, (height, width, channels), np.uint8)
        shape = (len(envs.observation_names),)
        return spaces.Box(-OBSERVED_LIMIT, OBSERVED_LIMIT, shape, np.float32)

    def metadata(self) -> dict[str, Any]:
        return {"render_modes": RENDER_MODES, "render_fps": TICK_RATE / self.repeat}
