"""A layout says how a screen is drawn in a terminal. Each registers itself with `layout_for`."""

from importlib import import_module
from pkgutil import iter_modules

from gofish_lan.frontends.tui.toolkit.layout import layout_for

__all__ = ["layout_for"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
