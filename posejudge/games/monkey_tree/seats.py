"""Who makes a move at the table: the host, a player's phone, or a bot."""

from __future__ import annotations

from posejudge.games.monkey_tree.bots import bot_move
from posejudge.games.monkey_tree.play import play
from posejudge.games.monkey_tree.state import Game
from posejudge.games.moves import Move, require

#: Lets the bot whose turn it is make one move. The big screen sends it, and so sets the pace.
BOT_MOVE = "bot"


def play_at_table(game: Game, move: Move) -> Game:
    by_bot = game.phase != "over" and bool(game.player.bot)
    if move.get("type") == BOT_MOVE:
        require(by_bot, "wrong_phase", "It is not a bot's turn.")
        return play(game, bot_move(game))
    require(not by_bot, "not_your_move", f"It is {game.player.name}'s turn.")
    return play(game, move)


def own_move(game: Game, seat: int, move: Move) -> Move:
    require(seat == game.seat, "not_your_move", "That is not your move to make.")
    return {"type": None, **move}
