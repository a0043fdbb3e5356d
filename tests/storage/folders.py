"""Turns to fill a data folder with, and a search of its bytes."""

JPEG_START, MP4_START = b"\xff\xd8\xff\xe0", b"ftyp"


def pictures_in(folder):
    files = {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    found = (file for file, held in files.items() if JPEG_START in held or MP4_START in held)
    return sorted(file.relative_to(folder).as_posix() for file in found)


def drop_a_card(game):
    """From the ready check to the verdict. Gives the report."""
    game.show(1, left_foot=0.6)
    game.move("start")
    game.show(1, left_foot=0.6)
    game.show(1)
    report = game.move("stop")["report"]
    game.party.recorder.catch_up()
    return report
