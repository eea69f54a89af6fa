"""This machine's addresses, and finding hosts by mDNS."""
