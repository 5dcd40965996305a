extends: left-coast   # everything not said here comes from the bundled kit
# The files named below are your own copies. Edit any of them.
data:
  reference: reference.yaml
components:
  scene-cards:
    cards: scene-cards.yaml
