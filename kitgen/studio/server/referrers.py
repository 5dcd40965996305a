"""Stopping a campaign's page from telling other sites its address, which has the key in it.

The server's `Referrer-Policy` header is not enough, since a stranger's template could overrule it. No header forbids
that, so the ways to do it are spoilt in the page's text.
"""

import re

META_TAG = re.compile(rb"<meta(?=[\s/>])", re.IGNORECASE)
# `srcdoc` holds a whole page, which could have a policy of its own.
POLICY_ATTRIBUTE = re.compile(rb"referrerpolicy|srcdoc", re.IGNORECASE)


def without_referrer_policies(html: bytes) -> bytes:
    """Make each `<meta>` a `<link>` that does nothing, and spoil each attribute that could set a policy.

    Such an attribute's first letter becomes a character reference. In text or in a value, that reads as the same
    letter, but in an attribute's name it does not.
    """
    html = META_TAG.sub(b"<link", html)
    return POLICY_ATTRIBUTE.sub(lambda word: b"&#%d;%s" % (word[0][0], word[0][1:]), html)
