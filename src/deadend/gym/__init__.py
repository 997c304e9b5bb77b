"""A Gymnasium environment: `gymnasium.make("deadend.gym:DeadEndSolo-v0")`. docs/bots.md describes it."""

try:
    import gymnasium
except ImportError as error:
    raise ImportError('deadend.gym needs the gym extra: pip install ".[gym]" in the project\'s folder') from error

from deadend.gym.env import DeadEndEnv
from deadend.gym.vector import MOST_STEPS, DeadEndVectorEnv

__all__ = ["DeadEndEnv", "DeadEndVectorEnv"]

gymnasium.register("DeadEndSolo-v0", "deadend.gym:DeadEndEnv", max_episode_steps=MOST_STEPS)
