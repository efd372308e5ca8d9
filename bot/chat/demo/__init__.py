"""The same bot on simcord's simulated Discord, served to a browser on this machine."""
