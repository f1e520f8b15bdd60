"""Evolves a Flappy player with numpy alone, and saves a GIF of its flock."""

import follet_gym
import gymnasium
import numpy as np
from numpy.typing import NDArray

BIRDS, PARENTS, HIDDEN, GENERATIONS = 150, 8, 8, 20
# One course can be passed by luck, so each bird flies several.
COURSES = 8
GOAL = 100
# A pair of pipes comes every 70 ticks.
TICKS = 70 * (GOAL + 4)

Brains = NDArray[np.float32]


def fly(brains: Brains, seeds: range) -> list[follet_gym.Episode]:
    """Each brain is a small network, with its last row for the output. It flies every course."""
    envs = follet_gym.FolletVectorEnv("flappy", len(brains) * len(seeds), TICKS, "Disabled")
    seen, _ = envs.reset(seed=list(seeds) * len(brains))
    weights, bias, output = brains[:, :-2], brains[:, -2, None], brains[:, -1, :, None]
    while True:
        hidden = np.tanh(seen.reshape(len(brains), len(seeds), -1) @ weights + bias)
        seen, _, crashed, finished, _ = envs.step((hidden @ output).ravel() > 0)
        if (crashed | finished).all():
            return envs.episodes()


def main() -> None:
    random = np.random.default_rng(1)
    inputs = gymnasium.make("follet/Flappy-v0").observation_space.sample().size
    brains = random.standard_normal((BIRDS, inputs + 2, HIDDEN), np.float32)
    flock: list[follet_gym.Episode] = []
    for generation in range(GENERATIONS):
        episodes = fly(brains, range(generation * COURSES, (generation + 1) * COURSES))
        lasted = np.reshape([episode.ticks for episode in episodes], (BIRDS, COURSES))
        best = np.argsort(-lasted.sum(axis=1), kind="stable")[:PARENTS]
        on_first_course = episodes[::COURSES]
        leader = on_first_course[best[0]]
        if not flock and leader.score >= 10:
            flock = [leader, *on_first_course[::4]]

        bar = "#" * (generation + 1) + "." * (GENERATIONS - generation - 1)
        print(f"\r[{bar}] best: {leader.score} pipes ", end="", flush=True)
        children = brains[random.choice(best, BIRDS - PARENTS)]
        children += 0.2 * random.standard_normal(children.shape, np.float32)
        brains = np.concatenate([brains[best], children])

    trials = fly(brains[:1], range(1000, 1100))
    passed = sum(episode.score >= GOAL for episode in trials)
    print(f"\nIt passes {GOAL} pipes on {passed} of 100 courses that it has never seen.")
    follet_gym.save_gif(flock or on_first_course, "flock.gif", seconds=6)
    print(f"Saved flock.gif. To race it: follet-arcade race {trials[0].code()}")


if __name__ == "__main__":
    main()
