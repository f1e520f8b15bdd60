"""Evolves a Flappy player with numpy alone, and saves a GIF of its flock."""

import follet_gym
import gymnasium
import numpy as np
from numpy.typing import NDArray

BIRDS, PARENTS, HIDDEN, GENERATIONS = 400, 20, 8, 15
GOAL = 100
# A pair of pipes comes every 70 ticks.
TICKS = 70 * (GOAL + 4)

Brains = NDArray[np.float64]


def fly(brains: Brains, seeds: list[int]) -> list[follet_gym.Episode]:
    """Each brain is a small network, with its last row for the output. It flies one bird."""
    envs = follet_gym.FolletVectorEnv("flappy", len(brains), TICKS, "Disabled")
    seen, _ = envs.reset(seed=seeds)
    while True:
        hidden = np.tanh(np.einsum("bi,bih->bh", seen, brains[:, :-2]) + brains[:, -2])
        seen, _, crashed, finished, _ = envs.step((hidden * brains[:, -1]).sum(axis=1) > 0)
        if (crashed | finished).all():
            return envs.episodes()


def main() -> None:
    random = np.random.default_rng(1)
    inputs = gymnasium.make("follet/Flappy-v0").observation_space.sample().size
    brains = random.normal(size=(BIRDS, inputs + 2, HIDDEN))
    flock = []
    for generation in range(GENERATIONS):
        # All the birds share a course, which is new in each generation.
        episodes = fly(brains, [generation] * BIRDS)
        best = np.argsort([-episode.ticks for episode in episodes], kind="stable")[:PARENTS]
        champion, score = brains[best[0]], episodes[best[0]].score
        if not flock and score >= 10:
            flock = [episodes[best[0]], *episodes[::10]]

        bar = "#" * (generation + 1) + "." * (GENERATIONS - generation - 1)
        print(f"\r[{bar}] best: {score} pipes ", end="", flush=True)
        children = brains[random.choice(best, BIRDS - PARENTS)]
        children += random.normal(scale=0.15, size=children.shape)
        brains = np.concatenate([brains[best], children])

    trials = fly(np.stack([champion] * 100), list(range(1000, 1100)))
    passed = sum(episode.score >= GOAL for episode in trials)
    print(f"\nIt passes {GOAL} pipes on {passed} of 100 courses that it has never seen.")
    follet_gym.save_gif(flock or episodes, "flock.gif", seconds=6)
    print(f"Saved flock.gif. To race it: follet-arcade race {trials[0].code()}")


if __name__ == "__main__":
    main()
