"""Everything that touches Discord: commands, panels and delivery."""
