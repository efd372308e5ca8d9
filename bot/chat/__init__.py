"""Everything that touches Discord, and nothing else."""
