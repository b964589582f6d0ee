"""An encrypted line to one other computer, through a magic-wormhole relay. It knows no rules."""
