"""Each module here lays out some screens as a page, and registers them with `lay_out`."""

from importlib import import_module
from pkgutil import iter_modules

from gofish_lan.frontends.web.frame import lay_out

__all__ = ["lay_out"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
