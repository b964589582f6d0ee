"""This makes an encrypted line to one other computer, through a magic-wormhole relay."""
