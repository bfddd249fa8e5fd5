"""Chinese Checkers, Barragoon and Kings' Duel: exact rules, strong bots and fast environments.

>>> import parlour
>>> game = parlour.Game("barragoon", setup="open")
>>> game.play("d2d5")
'd2-d5'
>>> parlour.Bot(3).choose(game) in game.legal()
True
"""

from parlour import _gymnasium, _native
from parlour._batch import BatchEnv, Labels
from parlour._bot import Bot, Line
from parlour._draw import Picture
from parlour._env import env
from parlour._game import Game, games, read_records
from parlour._stepper import Step

__all__ = ["BatchEnv", "Bot", "Game", "Labels", "Line", "Picture", "Step", "env", "games", "read_records"]
__version__: str = _native.VERSION

_gymnasium.register()
