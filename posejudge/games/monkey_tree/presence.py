"""Our own additions: players who come and go, and a game that ends early."""

from __future__ import annotations

from collections.abc import Callable

from posejudge.games.monkey_tree.legal import legal_moves
from posejudge.games.monkey_tree.pieces import fill
from posejudge.games.monkey_tree.play import EVENTS_KEPT, end_game, go_on, next_turn, put_away
from posejudge.games.monkey_tree.state import FLOOR, Game, Monkey, Spot
from posejudge.games.moves import Absence, Move, Refusal, player_names, require, same_name, seat


def play_presence(game: Game, move: Move) -> Game:
    """Like `play`, for one of `PRESENCE_RULES`. These are legal in anybody's turn."""
    require(game.phase != "over", "wrong_phase", "The game is over.")
    after = game.copy()
    after.moves += 1
    after.past_undoing = False
    PRESENCE_RULES[move["type"]](after, move)
    # The only rival to rob may have gone, or a monkey have come back to bar the only walk.
    if after.phase != "over" and not legal_moves(after):
        after.tell("pass" if after.phase == "move" else f"idle_{after.phase}")
        go_on(after)
    del after.news[:-EVENTS_KEPT]
    return after


def _sit_out(game: Game, move: Move) -> None:
    player, out = _still_in(game, move), move.get("out")
    require(isinstance(out, bool), "bad_move", "A player sits out, or does not.")
    if out != bool(game.players[player].absent):
        game.tell("sat_out" if out else "came_back", player)
        _set_absence(game, player, "out" if out else None)
    if game.player.absent:
        _break_off_turn(game)
        next_turn(game)


def _leave(game: Game, move: Move) -> None:
    """Their hand stays with them, unseen, so that an undo can give it back still secret."""
    player = _still_in(game, move)
    game.tell("left", player)
    _set_absence(game, player, "left")
    if game.players[player].stand_in:
        game.players[player] = game.players[player]._replace(bot=None, stand_in=False)
    their_turn = player == game.seat
    if their_turn:
        _break_off_turn(game)
    _give_up_monkeys(game, player)
    if their_turn:
        next_turn(game)


def _give_up_monkeys(game: Game, player: int) -> None:
    """A partner plays on with both, as an odd player does, so the team keeps its turns."""
    team = game.players[player].team
    partners = [
        n for n, one in enumerate(game.players) if one.team == team and one.absent != "left"
    ]
    for number, (owner, place) in enumerate(game.monkeys):
        if owner == player and partners:
            game.monkeys[number] = Monkey(partners[0], place)
            game.tell("inherited", partners[0])
        elif owner == player:
            game.monkeys[number] = Monkey(player, Spot(player, 0, FLOOR))
            fill(game, [place] if place.level != FLOOR else [], unseen=True)


def _hand_to_bot(game: Game, move: Move) -> None:
    player = game.players[number := _still_in(game, move)]
    require(not player.bot, "bad_move", "A bot has that seat already.")
    game.players[number] = player._replace(bot="good", stand_in=True, absent=None)
    game.tell("stood_in", number)


def _join(game: Game, move: Move) -> None:
    (name,) = player_names([move.get("name")])
    for number, player in enumerate(game.players):
        if same_name(player.name, name) and player.stand_in:
            game.players[number] = player._replace(bot=None, stand_in=False, absent=None)
            game.tell("came_back", number)
            game.past_undoing = True  # They now see whatever the bot has seen.
            return
        if same_name(player.name, name) and not player.bot:
            require(player.absent == "left", "same_name", f"{player.name} is in this game already.")
    raise Refusal("next_game", f"The trees are planted, so {name} plays from the next game.")


def _skip(game: Game, _: Move) -> None:
    game.tell("skipped", game.seat)
    _break_off_turn(game)
    next_turn(game)


def _last_round(game: Game, move: Move) -> None:
    on = move.get("on") is not False
    if on != game.last_round:
        game.last_round = on
        game.tell("last_round" if on else "play_on")


def _finish(game: Game, _: Move) -> None:
    _break_off_turn(game)
    end_game(game, "finished")


def _still_in(game: Game, move: Move) -> int:
    player = seat(move, "player", len(game.players))
    require(game.players[player].absent != "left", "no_such_player", "That player has left.")
    return player


def _set_absence(game: Game, player: int, absent: Absence | None) -> None:
    game.players[player] = game.players[player]._replace(absent=absent)
    sides = {one.team for one in game.players if not one.absent}
    advice = "That would leave nobody to play against. Let a bot take over, or finish the game."
    require(len(sides) >= 2, "player_count", advice)


def _break_off_turn(game: Game) -> None:
    """What has been received is scored. Actions still to come are lost: they would show secrets."""
    fill(game, game.emptied, unseen=True)
    game.actions, game.emptied = [], []
    if game.received:
        put_away(game, "pile")


PRESENCE_RULES: dict[str, Callable[[Game, Move], None]] = {
    "sit_out": _sit_out,
    "leave": _leave,
    "hand_to_bot": _hand_to_bot,
    "join": _join,
    "skip": _skip,
    "last_round": _last_round,
    "finish": _finish,
}
