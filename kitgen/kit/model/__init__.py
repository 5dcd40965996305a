"""What a kit is: its components, their rows, and the sizes of cards and paper."""
