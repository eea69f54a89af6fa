"""`gofish-lan report` only reads, so it may run beside a host."""

import argparse
from datetime import datetime

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.read_only import SoundGames, check_output, chosen_group, database_in
from gofish_lan.common.outputs import replacing
from gofish_lan.common.wording import counted
from gofish_lan.school.learning import learning
from gofish_lan.school.progress import progress
from gofish_lan.school.report import page
from gofish_lan.store.archive import finished_games, snapshot


def run(options: argparse.Namespace) -> int:
    config = load_config(options)
    with snapshot(database_in(config.data_folder)) as copy:
        check_output(options.output, config.data_folder, options.config)
        group = chosen_group(copy, config.group)
        games = SoundGames(finished_games(copy, group.id))
        learnt = learning(copy, group)
        # A class that has never practised has only its card play to show.
        play = None if learnt and group.switches.is_class else progress(copy, group, games)
    with replacing(options.output) as file:
        file.write(page(group.name, learnt, play, datetime.now()).encode())
    holds = [f"group {group.name}"]
    if play:
        holds += counted(len(play.pupils), "player"), counted(len(play.finishes), "game")
    elif learnt:
        holds += counted(len(learnt.pupils), "pupil"), counted(len(learnt.lessons), "lesson")
    print(f"Wrote {options.output}: {', '.join(holds)}.")
    return games.report_damage()
