"""The changes that the page can ask for. An action only works out what is to be written."""
