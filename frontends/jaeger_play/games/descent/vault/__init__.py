"""The vault: its stone, its candles and the hoard."""
