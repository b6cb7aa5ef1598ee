"""What a game looks and sounds like, as plain data. Importing it needs no graphics."""
