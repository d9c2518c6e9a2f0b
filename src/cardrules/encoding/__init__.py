"""Views as numbers, moves as integers and batched self-play, for learning agents, without NumPy."""

from cardrules._core.tensor_layout import Section
from cardrules.encoding._encoding import Encoding
from cardrules.encoding._vector_env import VectorEnv, VectorStep

__all__ = ["Encoding", "Section", "VectorEnv", "VectorStep"]
