"""The pictures of a game's boards, one file each."""
