"""The rules of backgammon. Nothing here knows of players, scores or screens."""
