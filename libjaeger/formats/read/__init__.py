"""From a file to a labyrinth. Each reader makes a `Draft`, and `mending` makes that legal."""
