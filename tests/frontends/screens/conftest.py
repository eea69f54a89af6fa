import pytest


@pytest.fixture(params=[True, False], ids=["terminal", "browser"])
def in_terminal(request):
    return request.param
