import pytest

from gofish_lan.frontends.screens.stages import StageNavigator
from gofish_lan.frontends.web.navigator import PageNavigator


@pytest.fixture(params=[StageNavigator, PageNavigator], ids=["terminal", "browser"])
def navigator(request):
    return request.param
