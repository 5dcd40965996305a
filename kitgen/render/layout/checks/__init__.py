"""Finding what would spoil a page that has been laid out."""
