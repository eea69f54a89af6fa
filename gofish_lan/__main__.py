"""`python -m gofish_lan` is `gofish-lan`."""

import sys

from gofish_lan.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
