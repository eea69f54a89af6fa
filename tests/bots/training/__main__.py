"""This is the command `python -m tests.bots.training`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

# The matrices are tiny: a pool of threads would only get in the way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from gofish_lan.common.arguments import Parser, whole_between
from gofish_lan.common.refusal import Refusal
from tests.bots.training.learning import Trainer


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m tests.bots.training", description="Train the shark.")
    add, count = parser.add_argument, whole_between(1, 10**6)
    add("--save", type=Path, required=True, metavar="FILE", help="written after each round")
    add("--rounds", type=count, default=600, metavar="N", help="how many (600)")
    add("--games", type=count, default=600, metavar="N", help="games in each round (600)")
    add("--seed", type=whole_between(0, 2**32), default=1, metavar="N", help="the seed (1)")
    try:
        options = parser.parse_args(arguments)
        _train(options.save, options.rounds, options.games, options.seed)
        return 0
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
    except OSError as error:
        print(f"Cannot write {options.save}: {error.strerror}.", file=sys.stderr)
    return 1


def _train(path: Path, rounds: int, games: int, seed: int) -> None:
    # Appending nothing shows that the file can be written, and keeps what it holds.
    path.open("ab").close()
    trainer = Trainer(seed)
    for number in range(rounds):
        won = trainer.play_round(games, left=1 - number / rounds)
        with path.open("wb") as file:  # Given a path, numpy would add `.npz` to it.
            np.savez(file, *trainer.policy)
        print(f"round {number + 1} of {rounds}: won {won:.1%}", flush=True)


if __name__ == "__main__":
    sys.exit(main())
