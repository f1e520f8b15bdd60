"""Trains Stable-Baselines3's PPO on Dino."""

from follet_gym.sb3 import make_vec_env
from stable_baselines3 import PPO
from stable_baselines3.common.evaluation import evaluate_policy


def mean_seconds(model: PPO) -> float:
    envs = make_vec_env("follet/Dino-v0", 20, repeat=4)
    envs.seed(1000)
    _, steps = evaluate_policy(model, envs, 20, return_episode_rewards=True)
    assert isinstance(steps, list)
    return sum(steps) / len(steps) * 4 / 60


model = PPO("MlpPolicy", make_vec_env("follet/Dino-v0", 64, repeat=4), n_steps=128, batch_size=512, seed=1)
print(f"Untrained, it lasts {mean_seconds(model):.0f} s.")
model.learn(1_000_000)
print(f"Trained, it lasts {mean_seconds(model):.0f} s.")
