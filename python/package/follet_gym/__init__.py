"""Dino, Flappy and Fish as Gymnasium environments. Importing this registers them."""

import gymnasium

from ._native import Episode, draw, save_gif
from .env import FolletEnv
from .vector import FolletVectorEnv

__all__ = ["Episode", "FolletEnv", "FolletVectorEnv", "draw", "save_gif"]

# Fish takes several minutes to win.
for _name, _minutes in [("Dino", 5), ("Flappy", 5), ("Fish", 10)]:
    gymnasium.register(
        f"follet/{_name}-v0",
        entry_point="follet_gym.env:FolletEnv",
        vector_entry_point="follet_gym.vector:FolletVectorEnv",
        max_episode_steps=_minutes * 60 * 60,
        kwargs={"game": _name.lower()},
    )
