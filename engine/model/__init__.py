"""What the rules are written in: the state, steps, kinds of component and the box."""
