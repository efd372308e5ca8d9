"""Looking without moving: the boards, the score, the ledger, the log and the record."""
