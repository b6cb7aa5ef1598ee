"""Reading grids of squares. Each front end makes a `Grid`, and `squares` reads them all."""
