"""Users' pictures, for kits and write-ups alike: decoded, made upright and sRGB, scaled, filtered and encoded."""
