"""A small engine for the `german` rules, to have something to test. Put yours in its place.

A piece is a step: 0 the yard, 1 its start, 40 its entrance, 41 to 44 its column.
"""

SEATS = ["red", "green", "yellow", "blue"]
ENTRANCE, TOP = 40, 44

Pieces = dict[str, list[int]]


def square(colour: str, step: int) -> int | None:
    """The track square that all colours know a step by."""
    return (SEATS.index(colour) * 10 + step) % 40 if 1 <= step <= ENTRANCE else None


def legal_moves(pieces: Pieces, mover: str, die: int) -> list[tuple[int, int]]:
    own = pieces[mover]
    moves = {(at, at + die if at else 1) for at in own if at or die == 6}
    free = sorted((at, to) for at, to in moves if to <= TOP and to not in own)
    clearing = [(at, to) for at, to in free if at == 1 and 0 in own]
    entering = [(at, to) for at, to in free if at == 0]
    return clearing or entering or free


def play(pieces: Pieces, mover: str, start: int, end: int) -> Pieces:
    target = square(mover, end)
    after = {
        colour: [0 if target is not None and square(colour, at) == target else at for at in steps]
        for colour, steps in pieces.items()
    }
    after[mover][pieces[mover].index(start)] = end
    return after


def next_turn(pieces: Pieces, mover: str, die: int) -> str | None:
    if min(pieces[mover]) > ENTRANCE:
        return None
    players = [colour for colour in SEATS if colour in pieces]
    return mover if die == 6 else players[(players.index(mover) + 1) % len(players)]
