"""`kitgen serve`: a kit or a campaign in the browser, made again whenever a file is saved.

A request passes through these, in order:

1. `page`: the scripts and styles that run in the browser.
2. `server`: the routes, the key, and the news that the page waits for.
3. `overview` shows a whole kit or campaign. `workspace` takes the page's calls about one kit.
4. `views` say what the page is shown, and `actions` work out the bytes that a change writes.
"""
