"""A Markdown file as the HTML of a rulebook or a sheet. `files` runs the stages.

1. `source` removes what is not for print, such as front matter and comments.
2. `syntax` parses the rest into tokens.
3. `tables`, `footnotes` and `blocks` check and arrange the tokens.
4. As the HTML is written, `references` resolves links and pictures, and `plain_html` reduces any raw HTML.
"""
