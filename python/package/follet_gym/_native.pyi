from collections.abc import Sequence
from os import PathLike
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

OBSERVED_LIMIT: float

@final
class Episode:
    """An episode so far. It is both a state to go on from and a replay."""

    @property
    def seed(self) -> int: ...
    @property
    def score(self) -> int: ...
    @property
    def ticks(self) -> int: ...
    def code(self) -> str:
        """The code that the arcade watches or races."""

@final
class Envs:
    def __new__(
        cls,
        game: str,
        mode: str | None,
        count: int,
        repeat: int,
        most_steps: int | None,
        autoreset: str,
        weights: Sequence[float],
        pixels: Sequence[int] | None,
        threads: int,
    ) -> Envs: ...
    @property
    def action_names(self) -> list[str]: ...
    @property
    def observation_names(self) -> list[str]: ...
    def reset(self, entries: Sequence[tuple[int, int | None]]) -> None: ...
    def reset_ended(self) -> None: ...
    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[
        NDArray[np.float32] | None,
        NDArray[np.float64],
        NDArray[np.bool_],
        NDArray[np.bool_],
        NDArray[np.int64],
    ]: ...
    def step_one(self, action: int) -> tuple[NDArray[Any], float, bool, int]: ...
    def observe(self) -> NDArray[Any]: ...
    def observe_one(self, index: int) -> NDArray[Any]: ...
    def scores(self) -> NDArray[np.int64]: ...
    def render(self, index: int) -> NDArray[np.uint8]: ...
    def episode(self, index: int) -> Episode: ...
    def last_episode(self, index: int) -> Episode | None: ...
    def restore(self, index: int, episode: Episode) -> None: ...

def draw(episodes: Sequence[Episode], tick: int | None = None) -> NDArray[np.uint8]:
    """Draws episodes of one course together, at a tick or else at the end of the longest."""

def save_gif(
    episodes: Sequence[Episode], path: str | PathLike[str], start: float = 0, seconds: float = 20
) -> None:
    """Saves some seconds of episodes of one course, drawn together."""
