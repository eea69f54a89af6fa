from random import Random

import numpy as np
import pytest

from gofish_lan.bots.shark import Shark, trained_network
from tests.bots.training.__main__ import main
from tests.bots.training.learning import Trainer
from tests.support.decks import game_of

BRIEFLY = ["--rounds", "2", "--games", "5"]


def test_training_writes_weights_that_shark_can_use_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main([*BRIEFLY, "--save", "weights"]) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["weights"]
    network = list(np.load(tmp_path / "weights").values())
    assert [part.shape for part in network] == [part.shape for part in trained_network()]
    assert not np.array_equal(network[0], Trainer(seed=1).policy[0])
    view = game_of("Q Q 7 | K 2 3 | 4 5 6").view(0)
    assert Shark(Random(0), network).choose(view) in view.legal_asks()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "required: --save"),
        (["--save", "no/such/folder"], "Cannot write"),
        (["--save", "."], "Cannot write"),
        (["--save", "weights", "--games", "0"], "not a whole number"),
    ],
)
def test_a_mistake_is_refused_before_any_training(flags, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(Trainer, "play_round")
    assert main([*BRIEFLY, *flags]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not list(tmp_path.iterdir())
