"""Steps a second with random actions, resets included, on one core, beside flappy-bird-gymnasium.

It needs `pip install ./python flappy-bird-gymnasium`, in an environment of its own: that peer
brings pygame, which clashes with pygame-ce.
"""

import time
from importlib import import_module
from typing import Any

import gymnasium
import numpy as np

GAMES = ["Dino", "Flappy", "Fish"]


def median_rate(play: Any, steps: int) -> float:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        play()
        times.append(time.perf_counter() - start)
    return steps / sorted(times)[2]


def vector_rate(name: str, count: int, steps: int, **settings: Any) -> float:
    envs = gymnasium.make_vec(name, count, threads=1, **settings)
    envs.reset(seed=1)
    actions = [envs.action_space.sample() for _ in range(steps)]

    def play() -> None:
        for action in actions:
            envs.step(action)

    play()
    return median_rate(play, count * steps)


def single_rate(name: str, steps: int, **settings: Any) -> float:
    env: Any = gymnasium.make(name, **settings)
    env.reset(seed=1)
    actions = np.random.default_rng(1).integers(env.action_space.n, size=steps).tolist()

    def play() -> None:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    return median_rate(play, steps)


def main() -> None:
    for module in ["follet_gym", "flappy_bird_gymnasium"]:
        import_module(module)
    peer = single_rate("FlappyBird-v0", 30_000, use_lidar=False)
    print(f"flappy-bird-gymnasium: {peer:,.0f}")
    for game in GAMES:
        name = f"follet/{game}-v0"
        single = single_rate(name, 30_000)
        print(
            f"{game}: 2,048 at once {vector_rate(name, 2048, 600):,.0f};",
            f"one {single:,.0f} ({single / peer:.1f} times the peer);",
            f"one with 84x84 pixels {single_rate(name, 5000, obs_type='rgb'):,.0f}",
        )


if __name__ == "__main__":
    main()
