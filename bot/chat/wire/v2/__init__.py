"""Private replies in Components V2, where text, pictures and controls can take turns."""
