"""SSH: logging in, applying the shared limits, and choosing a front end."""

import warnings

with warnings.catch_warnings():
    # It warns on import that DSA keys are deprecated, which is nothing that users can act on.
    warnings.simplefilter("ignore")
    import asyncssh  # noqa: F401
