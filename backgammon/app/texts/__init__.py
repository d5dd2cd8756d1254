"""The game's sentences. Help, the dialogs and start-up failures are in the page's HTML."""
