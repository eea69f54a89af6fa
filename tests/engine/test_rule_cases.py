"""One recorded game for each ruling of docs/rules.md."""

import json
from pathlib import Path

import pytest

from gofish_lan.engine.record import Record

CASES_FILE = Path(__file__).with_name("rule-cases.jsonl")
CASES = [json.loads(line) for line in CASES_FILE.read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=[case["case"] for case in CASES])
def test_ruling(case):
    result = Record.from_map(case).result()
    result["hands"] = [[card[:-1] for card in hand] for hand in result["hands"]]
    assert {key: result[key] for key in case["expect"]} == case["expect"]
