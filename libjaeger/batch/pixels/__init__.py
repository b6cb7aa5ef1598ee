"""First-person frames with no OpenGL.

A frame is drawn from an observation and nothing else, so it cannot show what Hedi could not see.
He always looks straight down a corridor, so the rays are cast just once for each size of frame,
into a picture of each corridor that he could meet. A frame is pieced together from those.
"""
