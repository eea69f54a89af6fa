"""Work out this machine's addresses, and announce and find hosts by mDNS."""
