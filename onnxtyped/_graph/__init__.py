"""Who defines and who reads each name, on the bare messages."""
