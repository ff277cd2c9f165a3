"""The search for several boards. It is imported only when such a game needs it."""
