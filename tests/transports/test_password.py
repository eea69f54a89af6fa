import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.transports.password import Password


@pytest.mark.parametrize(
    ("chosen", "typed"),
    [("4ºESO", "4oESO"), ("sésame", "se\u0301same"), ("a\u00a0b", "a b"), ("❤\ufe0f", "❤")],
)
def test_a_password_matches_however_a_client_normalises_it(chosen, typed):
    assert Password(chosen).matches(typed)
    assert Password(typed).matches(chosen)
    assert not Password(chosen).matches(typed + "\udc80")


@pytest.mark.parametrize("chosen", ["fish\n", "a\x1bb", "caf\udce9", "\u00ad", "x" * 1001])
def test_a_password_that_nobody_could_type_is_refused(chosen):
    with pytest.raises(Refusal, match="The password"):
        Password(chosen)
