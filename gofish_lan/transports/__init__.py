"""How clients reach the host, and the limits that every way in shares."""
