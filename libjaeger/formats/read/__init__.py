"""From a file to a labyrinth. Each reader makes a `Draft`, and `draft` makes that legal."""
