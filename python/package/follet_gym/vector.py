"""Many games of one kind as a Gymnasium vector environment."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._native import Episode
from ._settings import RENDER_MODES, Settings, checked_seed, whole
from ._window import Window

Array = NDArray[Any]
MOST_ENVS = 1 << 20
# For fewer vectors than this, waking a thread takes longer than its share of a step.
ENVS_A_THREAD = 1024


class FolletVectorEnv(VectorEnv[Array, Array, Array]):
    """docs/agents.md lists the settings. The results do not depend on `threads`."""

    metadata: dict[str, Any] = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int | None = None,
        **settings: Any,
    ) -> None:
        self.num_envs = whole("num_envs", num_envs, 1, MOST_ENVS)
        self._settings = Settings(game, **settings)
        self._autoreset = AutoresetMode(autoreset_mode)
        self._most_steps = max_episode_steps
        if max_episode_steps is not None:
            whole("max_episode_steps", max_episode_steps, 1, 2**63)
        if threads is None:
            share = ENVS_A_THREAD if self._settings.obs_type == "vector" else 8
            threads = max(1, min(os.cpu_count() or 1, num_envs // share))
        self._threads = whole("threads", threads, 1, 1024)
        self._is_seeded = False
        self._open()
        self.metadata = {**self._settings.metadata(), "autoreset_mode": self._autoreset}
        self.render_mode = self._settings.render_mode
        self.action_names = self._envs.action_names
        self.observation_names = self._envs.observation_names
        self.single_observation_space = self._settings.observation_space(self._envs)
        self.single_action_space = spaces.Discrete(len(self.action_names))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def _open(self) -> None:
        build = self._settings.build
        self._envs = build(self.num_envs, self._most_steps, self._autoreset.value, self._threads)
        self._window = Window(self._settings.metadata()["render_fps"])

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """One seed gives each environment the next; a list of equal seeds gives all one course."""
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        if not (self._is_seeded or mask.all()):
            raise ResetNeeded("the first reset must be of all the environments")
        seeds = self._seeds(seed)
        self._envs.reset([(index, seeds[index]) for index in np.flatnonzero(mask).tolist()])
        self._is_seeded = True
        if self.render_mode == "human":
            self.render()
        return self._envs.observe(), {"score": self._envs.scores(), "_score": mask.copy()}

    def _seeds(self, seed: Any) -> list[int | None]:
        if seed is None:
            seed = [None] * self.num_envs
        elif np.ndim(seed) == 0:
            super().reset(seed=checked_seed(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"give one seed or {self.num_envs}, not {len(seed)}")
        if not self._is_seeded:
            seed = [self.np_random.integers(2**48) if one is None else one for one in seed]
        return [None if one is None else checked_seed(one) for one in seed]

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        actions = np.asarray(actions)
        if not self._is_seeded:
            raise ResetNeeded("call reset before step")
        if actions.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {actions.shape}")
        if actions.dtype.kind not in "iub":
            raise TypeError(f"actions must be whole numbers, not {actions.dtype}")
        seen, rewards, terminated, truncated, scores = self._envs.step(
            np.ascontiguousarray(actions, np.int64)
        )
        info: dict[str, Any] = {"score": scores, "_score": np.ones(self.num_envs, bool)}
        if self._autoreset is AutoresetMode.SAME_STEP:
            self._reset_ended(terminated | truncated, info)
        if self.render_mode == "human":
            self.render()
        return self._envs.observe() if seen is None else seen, rewards, terminated, truncated, info

    def _reset_ended(self, ended: Array, info: dict[str, Any]) -> None:
        if ended.any():
            final = np.full(self.num_envs, None, object)
            for index in np.flatnonzero(ended).tolist():
                final[index] = self._envs.observe_one(index)
            info["final_obs"], info["_final_obs"] = final, ended
            info["final_info"] = {"score": info["score"] * ended, "_score": ended}
            info["_final_info"] = ended
            info["score"] = info["score"] * ~ended
            self._envs.reset_ended()

    def render(self) -> Any:
        """A picture of each environment. The window shows the first."""
        if self.render_mode == "human":
            self._window.show(self._envs.render(0))
        if self.render_mode == "rgb_array":
            return tuple(self._envs.render(index) for index in range(self.num_envs))
        return None

    def close_extras(self, **kwargs: Any) -> None:
        self._window.close()

    def episodes(self) -> list[Episode]:
        """Each environment's episode so far."""
        return [self._envs.episode(index) for index in range(self.num_envs)]

    def last_episode(self, index: int) -> Episode | None:
        """The episode that this environment had before its last reset."""
        return self._envs.last_episode(index)

    def restore(self, episodes: Sequence[Episode]) -> Array:
        """Has each environment go on from one of `episodes`, and returns the observations."""
        if len(episodes) != self.num_envs:
            raise ValueError(f"give {self.num_envs} episodes, not {len(episodes)}")
        for index, episode in enumerate(episodes):
            self._envs.restore(index, episode)
        self._is_seeded = True
        return self._envs.observe()

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_envs": self.episodes(), "_window": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._open()
        for index, episode in enumerate(state["_envs"]):
            self._envs.restore(index, episode)
