"""What the bot needs of the machine that it runs on: settings, files and worker processes."""
