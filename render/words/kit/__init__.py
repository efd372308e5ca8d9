"""The records that the core and the modules fill with words: questions, choices and topics."""
