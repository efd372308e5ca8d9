"""The one picture for Voidfall, which shows none of Anachrony's things."""
