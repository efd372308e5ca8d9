"""SQL and migrations, and nothing else."""
