"""The live preview: a kit or a campaign in the browser, made again whenever a file is saved."""
