"""What the printed book and the cut-out cards are made from."""
