"""The host's components file: reading one, and writing the values in use as one."""
