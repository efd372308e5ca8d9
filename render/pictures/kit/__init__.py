"""Drawing tools that know nothing of a position: a canvas, colours, fonts and icons."""
