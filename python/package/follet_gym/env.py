"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._native import Episode
from ._settings import RENDER_MODES, TICK_RATE, Settings, checked_seed, whole
from ._window import Window


class FolletEnv(gymnasium.Env[NDArray[Any], np.int64]):
    """docs/agents.md lists the settings. `gymnasium.make` adds the limit of steps."""

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": TICK_RATE}  # noqa: RUF012

    def __init__(self, game: str, **settings: Any) -> None:
        self._settings = Settings(game, **settings)
        self._is_seeded = False
        self._open()
        self.metadata = self._settings.metadata()
        self.render_mode = self._settings.render_mode
        self.observation_space = self._settings.observation_space(self._envs)
        self.action_names = self._envs.action_names
        self.observation_names = self._envs.observation_names
        self.action_space = spaces.Discrete(len(self.action_names))

    def _open(self) -> None:
        self._envs = self._settings.build(1, None, "Disabled", 1)
        self._window = Window(self._settings.metadata()["render_fps"])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        seed = None if seed is None else checked_seed(seed)
        super().reset(seed=seed)
        if seed is None and not self._is_seeded:
            seed = int(self.np_random.integers(2**48))
        self._is_seeded = True
        self._envs.reset([(0, seed)])
        if self.render_mode == "human":
            self.render()
        return self._envs.observe_one(0), {"score": 0}

    def step(self, action: Any) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        try:
            observation, reward, is_over, score = self._envs.step_one(action)
        except (TypeError, OverflowError):
            whole("an action", action, 0, len(self.action_names) - 1)
            raise
        if self.render_mode == "human":
            self.render()
        return observation, reward, is_over, False, {"score": score}

    def render(self) -> Any:
        if self.render_mode == "human":
            self._window.show(self._envs.render(0))
        return self._envs.render(0) if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        self._window.close()

    def episode(self) -> Episode:
        """The episode so far, to restore later or to replay."""
        return self._envs.episode(0)

    def restore(self, episode: Episode) -> NDArray[Any]:
        """Goes on from `episode`, and returns its observation."""
        self._envs.restore(0, episode)
        self._is_seeded = True
        return self._envs.observe_one(0)

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_envs": self.episode(), "_window": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._open()
        self._envs.restore(0, state["_envs"])
