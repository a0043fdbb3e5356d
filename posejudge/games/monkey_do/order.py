"""Whose turn it is: the first vote, the passing of the role, and the end."""

from __future__ import annotations

from posejudge.games.monkey_do.state import Event, Game
from posejudge.games.moves import Move, require, seat


def vote(game: Game, move: Move) -> None:
    """A secret ballot. The last one closes the vote."""
    voter = game.players[seat(move, "player", len(game.players))]
    require(voter.vote is None, "already_voted", f"{voter.name} has already voted.")
    voter.vote = seat(move, "for", len(game.players))
    if all(player.vote is not None for player in game.players):
        count_votes(game, {})


def count_votes(game: Game, move: Move) -> None:
    """Close the vote, adding `hands`: how many of the rest are pointing at each player."""
    ballots = [player.vote for player in game.players]
    hands = move.get("hands", [0] * len(ballots))
    counted = isinstance(hands, list) and all(type(n) is int and n >= 0 for n in hands)
    require(counted and len(hands) == len(ballots), "bad_move", "Give a count for each player.")
    require(sum(hands) <= ballots.count(None), "too_many_votes", "That is more votes than voters.")
    votes = [count + ballots.count(player) for player, count in enumerate(hands)]
    leaders = [player for player, count in enumerate(votes) if count == max(votes)]
    game.gorilla, game.turn, game.phase = game.shuffle(leaders)[0], 1, "turn"
    how = "elected" if len(leaders) == 1 else "drawn_by_lot" if any(votes) else "drawn_unvoted"
    game.news = [Event(how, game.gorilla)]


def end_turn(game: Game) -> None:
    game.resting, game.out, game.guesser, game.chooser = [], [], None, None
    if all(game.see_decks):
        game.gorilla = (game.in_turn + 1) % len(game.players)
        game.turn, game.phase = game.turn + 1, "turn"
        return
    scores = [(len(player.cards), player.bananas) for player in game.players]
    leaders = [player for player, score in enumerate(scores) if score == max(scores)]
    if len(leaders) == 1:
        game.winner, game.phase = leaders[0], "over"
    else:
        game.waiting, game.phase = leaders, "race"


def win_race(game: Game, move: Move) -> None:
    player = seat(move, "player", len(game.players))
    require(player in game.waiting, "not_in_race", "Only the tied players race.")
    game.winner, game.waiting, game.phase = player, [], "over"
    game.news.append(Event("won_race", player))
