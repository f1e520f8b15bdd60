"""ARCADE names the program that checks the codes."""

import copy
import json
import os
import pickle
import subprocess
import sys
import threading
import time
from pathlib import Path

import follet_gym
import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from PIL import Image

pytestmark = pytest.mark.filterwarnings("error")
ROOT = Path(__file__).resolve().parents[2]
MODES = [
    ("follet/Dino-v0", "classic"),
    ("follet/Dino-v0", "streak"),
    ("follet/Flappy-v0", "classic"),
    ("follet/Flappy-v0", "expert"),
    ("follet/Fish-v0", "adventure"),
    ("follet/Fish-v0", "classic"),
]
FLAPPY = "follet/Flappy-v0"
every_mode = pytest.mark.parametrize("name, mode", MODES)


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def play(env, steps, seed=1):
    """Holds each action for a while, and stops at the end of the episode."""
    random, results, action = np.random.default_rng(seed), [], 0
    while len(results) < steps and not (results and results[-1][2]):
        action = random.integers(env.action_space.n) if random.random() < 0.2 else action
        results.append(env.step(action))
    return results


@every_mode
@pytest.mark.parametrize("obs_type", ["vector", "rgb", "grayscale"])
def test_check_env_has_nothing_to_say(name, mode, obs_type):
    check_env(gym.make(name, mode=mode, obs_type=obs_type).unwrapped)


@every_mode
@pytest.mark.parametrize("autoreset", list(AutoresetMode))
def test_the_native_vector_is_as_single_environments_on_any_threads(name, mode, autoreset):
    def trace(envs):
        random = np.random.default_rng(1)
        assert envs.metadata["autoreset_mode"] is autoreset
        results = [envs.reset(seed=5)]
        for _ in range(200):
            results.append(envs.step(random.integers(envs.single_action_space.n, size=7)))
            ended = results[-1][2] | results[-1][3]
            if autoreset is AutoresetMode.DISABLED and ended.any():
                results.append(envs.reset(options={"reset_mask": ended})[0])
        return results

    settings = {"mode": mode, "repeat": 3, "max_episode_steps": 90}
    wanted = trace(gym.make_vec(name, 7, "sync", {"autoreset_mode": autoreset}, **settings))
    for threads in [1, 2, 5]:
        envs = gym.make_vec(name, 7, threads=threads, autoreset_mode=autoreset, **settings)
        assert isinstance(envs, follet_gym.FolletVectorEnv)
        assert data_equivalence(trace(envs), wanted, exact=True)


def test_pixels_are_of_the_chosen_size_and_the_same_in_a_vector():
    settings = {"obs_type": "rgb", "size": (60, 40)}
    pictures, _ = gym.make_vec("follet/Fish-v0", 4, threads=2, **settings).reset(seed=1)
    alone, _ = gym.make("follet/Fish-v0", **settings).reset(seed=4)
    assert alone.shape == (40, 60, 3) and (pictures[3] == alone).all()
    assert (pictures[0] != alone).any()
    # The player is in the middle, and is white. Food is green.
    red, green, blue = np.moveaxis(alone, 2, 0)
    assert red[20, 30] == green[20, 30] == blue[20, 30] > 100
    assert ((green > 0) & (red == 0)).any()


def test_episodes_are_truncated_by_default():
    envs = gym.make_vec(FLAPPY, 20, autoreset_mode="Disabled")
    seen, _ = envs.reset(seed=1)
    for _ in range(18_100):
        seen, _, crashed, truncated, _ = envs.step(seen[:, 4] < 0.07)
    assert truncated.any() and (truncated != crashed).all()
    assert max(episode.ticks for episode in envs.episodes()) == 18_000
    assert gym.make(FLAPPY).spec.max_episode_steps == 18_000


def test_rewards_are_weighted_and_an_action_is_repeated():
    def total(**settings):
        env = gym.make("follet/Dino-v0", **settings)
        env.reset(seed=1)
        results = [env.step(0)]
        while not results[-1][2]:
            results.append(env.step(0))
        return len(results), pytest.approx(sum(result[1] for result in results)), results[-1][4]

    ticks, reward, info = total()
    assert reward == 0.01 * (ticks - 1) - 1
    assert total(repeat=4) == (-(-ticks // 4), reward.expected, info)
    assert total(rewards={"tick": 0, "point": 2, "hurt": -10})[1] == 2 * info["score"] - 10


def test_nothing_beyond_the_view_is_observed():
    for name, blind_steps in [("follet/Dino-v0", 120), (FLAPPY, 100)]:
        envs = gym.make_vec(name, 50)
        seen, _ = envs.reset(seed=1)
        for step in range(blind_steps + 30):
            assert step >= blind_steps or (seen == seen[0]).all()
            seen, *_ = envs.step([name == FLAPPY and step % 31 == 30] * 50)
        assert (seen != seen[0]).any()


@every_mode
def test_a_state_is_restored_copied_and_pickled(name, mode):
    env = gym.make(name, mode=mode, render_mode="rgb_array")
    env.reset(seed=3)
    play(env, 20)
    state, copies = env.unwrapped.episode(), [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]

    def future(env):
        return play(env, 300, seed=2), env.render(), env.reset()

    wanted = future(env)
    for saved in [state, pickle.loads(pickle.dumps(state))]:
        env.unwrapped.restore(saved)
        assert data_equivalence(future(env), wanted, exact=True)
    assert all(data_equivalence(future(other), wanted, exact=True) for other in copies)


def test_a_vector_is_pickled_and_keeps_each_last_episode():
    envs = gym.make_vec(FLAPPY, 3, threads=2)
    envs.reset(seed=1)
    for _ in range(60):
        envs.step([0, 1, 0])
    assert envs.last_episode(0).seed == 1 != envs.episodes()[0].seed
    other = pickle.loads(pickle.dumps(envs))
    assert all(data_equivalence(envs.step([1, 0, 0]), other.step([1, 0, 0])) for _ in range(99))


@every_mode
@pytest.mark.parametrize("repeat", [1, 5])
def test_the_arcade_verifies_an_episodes_code(name, mode, repeat):
    env = gym.make(name, mode=mode, repeat=repeat)
    env.reset(seed=9)
    score = play(env, 1000)[-1][4]["score"]
    episode = env.unwrapped.episode()
    arcade = os.environ.get("ARCADE", ROOT / "target/release/follet-arcade")
    report = json.loads(subprocess.check_output([arcade, "verify", episode.code()]))
    assert [report[key] for key in ["score", "ticks", "seed", "mode", "mark"]] == [
        score,
        episode.ticks,
        9,
        mode,
        "AGENT",
    ]


def test_a_flock_is_drawn_together_and_saved_as_a_gif(tmp_path):
    envs = gym.make_vec(FLAPPY, 3, autoreset_mode="Disabled", render_mode="rgb_array")
    envs.reset(seed=[7] * 3)
    for step in range(40):
        envs.step([step % 31 == 30, step == 9, 0])
    flock = envs.episodes()
    assert (follet_gym.draw(flock[:1]) == envs.render()[0]).all()
    assert (follet_gym.draw(flock) != follet_gym.draw(flock[:1])).any()
    follet_gym.save_gif(flock, tmp_path / "flock.gif")
    with Image.open(tmp_path / "flock.gif") as gif:
        assert gif.size == (288, 512) and gif.n_frames >= 20
    envs.reset(seed=1)
    with pytest.raises(ValueError, match="one game, mode and seed"):
        follet_gym.draw(envs.episodes())


def test_only_human_rendering_opens_a_window():
    import pygame

    gym.make(FLAPPY, render_mode="rgb_array").reset()
    assert pygame.display.get_surface() is None
    with gym.make(FLAPPY, render_mode="human") as env:
        env.reset(seed=1)
        shown = pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)
        assert (shown == follet_gym.draw([env.unwrapped.episode()])).all()
    assert pygame.display.get_surface() is None


def test_a_step_lets_other_threads_run():
    envs, turns, is_done = gym.make_vec("follet/Fish-v0", 500, threads=1, repeat=200), [], []

    def count():
        while not is_done:
            turns.append(None)
            time.sleep(0)

    envs.reset(seed=1)
    usual = sys.getswitchinterval()
    # The counter then gets a turn only when this thread offers one.
    sys.setswitchinterval(1000)
    threading.Thread(target=count).start()
    before = len(turns)
    envs._envs.step(np.zeros(500, np.int64))
    is_done.append(len(turns))
    sys.setswitchinterval(usual)
    assert is_done[0] > before


def test_a_mistake_is_an_exception_that_names_it():
    env, envs = gym.make(FLAPPY, disable_env_checker=True), gym.make_vec(FLAPPY, 2)
    fish = follet_gym.FolletEnv("fish")
    with pytest.raises(gym.error.ResetNeeded):
        envs.step([0, 0])
    env.reset(), envs.reset()
    before = envs.episodes()[0].ticks
    for mistake, cause in [
        (lambda: env.step(2), "no action 2; give 0 to 1"),
        (lambda: env.step(-1), "no action -1"),
        (lambda: env.step(2**70), "from 0 to 1"),
        (lambda: env.step(0.5), "whole number, not 0.5"),
        (lambda: env.step([1]), r"whole number, not \[1\]"),
        (lambda: env.reset(seed=-1), "a seed must be"),
        (lambda: env.unwrapped.restore(fish.episode()), "of fish adventure, not of flappy"),
        (lambda: envs.step([0, 7]), "no action 7"),
        (lambda: envs.step([[0], [1]]), r"shape \(2,\), not \(2, 1\)"),
        (lambda: envs.step([0.0, 1.0]), "whole numbers, not float64"),
        (lambda: envs.reset(seed=[1]), "one seed or 2"),
        (lambda: envs.last_episode(2), "no environment 2"),
        (lambda: gym.make(FLAPPY, mode="hard"), "classic or expert"),
        (lambda: gym.make(FLAPPY, obs_type="pixels"), "obs_type must be"),
        (lambda: gym.make(FLAPPY, obs_type="rgb", size=84), r"\(width, height\)"),
        (lambda: gym.make(FLAPPY, obs_type="rgb", size=(0, 9)), "from 1 to 2048"),
        (lambda: gym.make(FLAPPY, rewards={"pipe": 1}), "a reward must be one of"),
        (lambda: gym.make(FLAPPY, repeat=0), "repeat must be"),
        (lambda: gym.make(FLAPPY, colour="red"), "colour"),
    ]:
        with pytest.raises((ValueError, TypeError, IndexError), match=cause):
            mistake()
    assert envs.episodes()[0].ticks == before


def test_stable_baselines_gets_final_observations_and_truncations():
    pytest.importorskip("stable_baselines3")
    from follet_gym.sb3 import make_vec_env
    from stable_baselines3.common.env_util import make_vec_env as make_theirs

    ours = make_vec_env(FLAPPY, 3, max_episode_steps=50)
    theirs = make_theirs(lambda: gym.make(FLAPPY, max_episode_steps=50), 3)
    ours.seed(1), theirs.seed(1)
    assert (ours.reset() == theirs.reset()).all()
    for step in range(200):
        actions = np.array([0, 1, step % 31 == 30])
        (*own, own_infos), (*other, other_infos) = ours.step(actions), theirs.step(actions)
        assert all(np.array_equal(one, two) for one, two in zip(own, other, strict=True))
        for index in np.flatnonzero(own[2]):
            for key in ["terminal_observation", "TimeLimit.truncated", "score"]:
                assert np.array_equal(own_infos[index][key], other_infos[index][key])
