"""What a player sees and can press or type. Nothing here imports Discord."""
