"""Templates become faces: each laid out alone, fitted, checked and drawn as a PDF page."""
