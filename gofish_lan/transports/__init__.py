"""The transports are how people reach the host: by SSH, by the web, and by its announced name.

SSH and the web share one shape. A `Listener` owns a port. Its `Gate` turns away whoever is not on
the host's network, and everybody else gets a `Connection`. A connection carries `Channel`s, each
with one session. One `Capacity` counts the connections and channels of all listeners.
"""
