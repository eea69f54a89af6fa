"""The coach gives hints during a game and a review after it, from what each player could know."""
