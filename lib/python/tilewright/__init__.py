"""Tilewright's games and maps, for search and learning. See tilewright-python(7)."""

from . import _native
from ._native import Error
from .bots import serve, serve_match, serve_planes
from .envs import Env, VectorEnv
from .match import ForwardModel, Match
from .project import Project

__all__ = ["GAMES", "Env", "Error", "ForwardModel", "Match", "Project", "VectorEnv", "serve",
           "serve_match", "serve_planes"]
__version__ = _native.version

GAMES = tuple(_native.games)
